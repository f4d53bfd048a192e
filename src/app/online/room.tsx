/** Moves the page between a room's lobby and its matches, for as long as the visit lasts. */
import type { ReactNode } from 'react';
import { loadGame } from '../../games/screens';
import { type MatchSetup, newRecord } from '../../match/record';
import { replayRecord } from '../../match/replay';
import { createReplaySession } from '../../match/replay-session';
import type { RemoteSession } from '../../net/remote-session';
import type { Visit } from '../../net/room-client';
import { matches } from '../../storage/browser';
import { notify } from '../../ui/Notices';
import { Viewport } from '../../ui/Viewport';
import { screens, showScreen } from '../current-screen';
import { showMatch } from '../match/show-match';
import { random, services } from '../services';
import { showTitle, stillLife } from '../title';
import { Lobby } from './Lobby';
import { RoomBar } from './RoomBar';
import { forgetPlace, isNewlyFinished, rememberPlace } from './saved-identity';

export function showOverAlley(overlay: ReactNode): void {
  const { scene, presenter } = stillLife();
  const framed = (
    <div className="over-alley">
      <Viewport />
      {overlay}
    </div>
  );
  showScreen({ scene, overlay: framed, dispose: presenter.dispose });
}

/** An online match can't be paused for a look at its rules, so the lobby borrows them from the table. */
async function howToPlay(setup: MatchSetup): Promise<ReactNode> {
  const { kit, openTable } = await loadGame(setup.game);
  const unplayed = replayRecord(kit, newRecord(setup));
  if (!unplayed.ok) throw new Error(unplayed.message);
  const table = openTable(createReplaySession(unplayed, random), kit, services);
  table.presenter.dispose();
  return table.howToPlay;
}

/** The address bar holds the room's link, so a reload comes back to it. */
export function setRoomInAddress(code: string | null): void {
  history.replaceState(null, '', `${location.pathname}${location.search}${code ? `#room=${code}` : ''}`);
}

export function stayInRoom(visit: Visit, name: string): void {
  const { state, say } = visit;
  const { code } = state.getState().room;
  let switching = false;
  let staying = true;

  function switchTo(show: () => void): void {
    switching = true;
    try {
      show();
    } finally {
      switching = false;
    }
  }

  function finish(): void {
    staying = false;
    for (const stop of stops) stop();
    visit.leave();
    forgetPlace();
    if (location.hash === `#room=${code}`) setRoomInAddress(null);
  }

  function leave(): void {
    finish();
    showTitle();
  }

  function showLobby(): void {
    switchTo(() => showOverAlley(<Lobby visit={visit} link={link} howToPlay={howToPlay} onLeave={leave} />));
  }

  function rematch(): void {
    const { room, you } = state.getState();
    if (room.chairs.some(({ person }) => person === you)) say({ type: 'ready', ready: true });
    showLobby();
  }

  async function showTable(session: RemoteSession): Promise<void> {
    const game = await loadGame(session.setup.game);
    if (!staying || state.getState().session !== session) return;
    const back = { label: 'Back to the room', run: showLobby };
    const surround = {
      afterwards: session.seats.length > 0 ? [{ label: 'Rematch', run: rematch }, back] : [back],
      leave: { label: 'Leave the room', run: leave },
      bar: <RoomBar visit={visit} session={session} link={link} />,
    };
    switchTo(() => showMatch(session, game, () => surround));
  }

  function archive(session: RemoteSession | null): void {
    const record = session?.seats.length ? session.record() : null;
    if (session && record && isNewlyFinished(code, session.match)) void matches.add(record, false);
  }

  setRoomInAddress(code);
  const link = location.href;
  const stops = [
    // Something else has taken the page, such as a dropped file or another room's link.
    screens.subscribe(() => !switching && finish()),
    state.subscribe((now, before) => {
      const { session, ended, token } = now;
      if (token !== before.token) rememberPlace(name, code, token);
      archive(session);
      if (ended) {
        leave();
        notify('online', { text: ended });
      } else if (session && session !== before.session) {
        // Whoever comes back to a match that a bot finished for them sees how it ended.
        if (!session.over || session.seats.length > 0) void showTable(session);
      }
    }),
  ];
  const { session, token } = state.getState();
  rememberPlace(name, code, token);
  showLobby();
  if (session && !session.over) void showTable(session);
}
