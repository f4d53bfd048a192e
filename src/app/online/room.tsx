/** Switches the page between a room's lobby and its matches, until the player leaves the room. */
import type { ReactNode } from 'react';
import { GAMES } from '../../games/definitions';
import { loadScreen, openBackdrop } from '../../games/screens';
import type { MatchSetup } from '../../match/record';
import type { MatchFeed } from '../../net/match-feed';
import { createRemoteSession } from '../../net/remote-session';
import type { RoomClient } from '../../net/room-client';
import { notify } from '../../ui/Notices';
import { Viewport } from '../../ui/Viewport';
import { type LeaveWarning, showScreen } from '../current-screen';
import { showMatch } from '../match/show-match';
import { currentRoute, navigate, relabelRoute } from '../navigation';
import { hashOf, type Route, TITLE } from '../routes';
import { matches, services } from '../services';
import { Lobby } from './Lobby';
import { RoomBar } from './RoomBar';
import { forgetPlace, isNewlyFinished, rememberPlace } from './saved-identity';

export function showOverBackdrop(overlay: ReactNode): void {
  const { scene, presenter } = openBackdrop(services);
  const framed = (
    <div className="over-alley">
      <Viewport />
      {overlay}
    </div>
  );
  showScreen({ scene, overlay: framed, dispose: presenter.dispose });
}

/** An online match can't be paused to read the rules, so the lobby offers them. */
async function howToPlay({ game, options }: MatchSetup): Promise<ReactNode> {
  return (await loadScreen(game)).howToPlay(options);
}

function leaveWarning({ over, seat }: MatchFeed): LeaveWarning | null {
  if (over) return null;
  const text =
    seat === null
      ? 'You will leave the room, and stop watching this match.'
      : "You will leave the room. A bot will finish the match for you, and you won't get your seat back.";
  return { title: 'Leave this match?', text };
}

export function stayInRoom(client: RoomClient, name: string): void {
  const { state, send } = client;
  const { code } = state.getState().room;
  const route: Route = { screen: 'online', link: `room=${code}` };
  const link = new URL(hashOf(route), location.href).href;
  const leave = (): void => navigate(TITLE);
  let inRoom = true;

  function showLobby(): void {
    showOverBackdrop(<Lobby client={client} link={link} howToPlay={howToPlay} onLeave={leave} />);
  }

  function rematch(): void {
    const { room, you } = state.getState();
    if (room.chairs.some(({ person }) => person === you)) send({ type: 'ready', ready: true });
    showLobby();
  }

  async function openMatch(feed: MatchFeed): Promise<void> {
    const { game } = feed.setup;
    const [screen, logic] = await Promise.all([loadScreen(game), GAMES[game].load()]);
    if (!inRoom || state.getState().match !== feed) return;
    const session = createRemoteSession(feed, logic);
    const back = { label: 'Back to the room', run: showLobby };
    showMatch(session, screen, () => ({
      resultActions: feed.seat === null ? [back] : [{ label: 'Rematch', run: rematch }, back],
      leave: { label: 'Leave the room', run: leave },
      bar: <RoomBar client={client} session={session} link={link} />,
      // A match that was over before it was opened has been counted already, or was never ours.
      scores: !feed.over,
      leaveWarning: () => leaveWarning(feed),
    }));
  }

  function archive(feed: MatchFeed | null): void {
    const record = feed?.seat === null ? null : feed?.record();
    if (feed && record && isNewlyFinished(code, feed.number)) void matches.add(record, false);
  }

  const stopWatchingRoom = state.subscribe(({ match, ended, token }, before) => {
    if (token !== before.token) rememberPlace(name, code, token);
    archive(match);
    if (ended) {
      leave();
      notify('online', { text: ended });
    } else if (match && match !== before.match) {
      // Someone who comes back to a match that a bot finished for them sees how it ended.
      if (!match.over || match.seat !== null) void openMatch(match);
    }
  });
  // Going anywhere else, also by a dropped file or another room's link, leaves the room.
  const stopWatchingRoute = currentRoute.subscribe(() => {
    inRoom = false;
    stopWatchingRoom();
    stopWatchingRoute();
    client.leave();
    forgetPlace();
  });

  // The address bar holds the room's link, so that a reload comes back to it.
  relabelRoute(route);
  const { match, token } = state.getState();
  rememberPlace(name, code, token);
  showLobby();
  if (match && !match.over) void openMatch(match);
}
