import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { nextSetup } from '../../../cup/cup';
import type { Entrant } from '../../../cup/schema';
import { GAMES } from '../../../games/definitions';
import { useLanguage } from '../../../i18n/use-language';
import { entrantId, type PersonId } from '../../../net/lobby-seat';
import type { RoomView } from '../../../net/server-messages';
import { BetweenGames } from '../../cup/BetweenGames';
import { JoinBadge } from '../invite/Invite';
import type { LobbyProps } from '../lobby/Lobby';
import { useLongWait } from '../lobby/use-long-wait';
import { EmoteBubble } from '../people/Emotes';
import { entrantsAt, isPageSeated, isSeated, isWatchedScreen, waitingForPeople } from '../people/people';
import { troubleLine } from '../room/connection-news';
import { useRecent } from '../use-recent';
import { CupOptions } from './CupOptions';

const REFUSAL_MS = 5000;

function waitingFor(room: RoomView, you: PersonId): string {
  if (room.players) return t`Loading the match…`;
  const players = room.people.filter(({ id }) => isSeated(room, id));
  const unready = players.filter(({ ready }) => !ready);
  if (players.length === 0) return t`Only bots have seats.`;
  if (unready.some(({ id }) => id === you))
    return t({ comment: "t`Ready` is a button's label.", message: `Press Ready to play.` });
  return unready.length > 0
    ? waitingForPeople(unready)
    : t({ comment: "'It' is the next game.", message: `Everyone is ready. Here it comes…` });
}

/** What a room has in place of its lobby, during a cup. */
export function RoomBetweenGames({ client, howToPlay, afterWarmUp, onLeave }: LobbyProps): ReactNode {
  useLanguage();
  const { room, you, connected, refusal, outage } = useStore(client.state);
  const refused = useRecent(refusal, REFUSAL_MS);
  const [showsOptions, setShowsOptions] = useState(false);
  const ready = room.people.some((person) => person.id === you && person.ready);
  const hasWaited = useLongWait(ready);
  const { cup } = room;
  if (!cup?.upcoming.length) return null;
  const { send } = client;
  const [isHost, seated] = [you === room.host, isPageSeated(room, you)];
  const setup = nextSetup(cup, GAMES);
  const trouble = troubleLine({ connected, outage }, refused);

  function presenceOf(entrant: Entrant): 'ready' | 'away' | undefined {
    const person = room.people.find(({ id }) => entrantId(id) === entrant.id);
    return person?.away ? 'away' : person?.ready ? 'ready' : undefined;
  }

  return (
    <BetweenGames
      cup={cup}
      here={entrantsAt(room, you)}
      presenceOf={presenceOf}
      invite={room.bigScreen === you && !room.locked && <JoinBadge code={room.code} />}
      {...(isHost && { onSwap: () => send({ type: 'cup-swap' }), onSkip: () => send({ type: 'cup-skip' }) })}
    >
      <p className={trouble ? 'estimate refusal' : 'estimate'} role="status">
        {trouble ?? waitingFor(room, you)}
      </p>
      {!showsOptions && <EmoteBubble client={client} />}
      <button type="button" onClick={() => setShowsOptions(true)}>
        {t`Options`}
      </button>
      {(isHost || hasWaited) && (ready || !seated) && (
        <button type="button" onClick={() => send({ type: 'start' })}>
          {t`Start now`}
        </button>
      )}
      {seated && (
        <button
          type="button"
          className={ready ? undefined : 'primary'}
          onClick={() =>
            ready
              ? send({ type: 'ready', ready: false })
              : afterWarmUp(setup, () => send({ type: 'ready', ready: true }))
          }
        >
          {ready ? t`Not ready` : t`Ready`}
        </button>
      )}
      {!seated && !isWatchedScreen(room, you) && (
        <button type="button" className="primary" onClick={() => send({ type: 'sit', seated: true })}>
          {t`Take a seat`}
        </button>
      )}
      {showsOptions && (
        <CupOptions {...{ client, setup, howToPlay, onLeave }} onClose={() => setShowsOptions(false)} />
      )}
    </BetweenGames>
  );
}
