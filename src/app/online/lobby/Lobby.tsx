import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../../games/definitions';
import type { OptionValues } from '../../../match/options';
import type { MatchSetup } from '../../../match/record';
import { formatCode } from '../../../net/codes';
import { LIMITS } from '../../../net/limits';
import { type PersonId, toSeatSetup } from '../../../net/lobby-seat';
import type { RoomClient } from '../../../net/room-client';
import type { RoomView } from '../../../net/server-messages';
import { inSentence, listOfNames } from '../../../presentation/names';
import { Dialog } from '../../../ui/Dialog';
import { optionsFor } from '../../menus/default-setup';
import { GameChoice } from '../../menus/GameChoice';
import { describeDuration, OptionFields } from '../../menus/OptionFields';
import { InviteLink, InviteNote, InvitePanel, useInvite } from '../invite/Invite';
import { Emotes } from '../people/Emotes';
import { isAtPage, isPageSeated } from '../people/people';
import { RoomAccess } from '../people/RoomAccess';
import { ViewChoice } from '../people/ViewChoice';
import { connectionLine } from '../room/connection-news';
import { useRecent } from '../use-recent';
import { LobbySeats } from './LobbySeats';
import { useGameChoice } from './use-game-choice';

interface LobbyProps {
  client: RoomClient;
  howToPlay(setup: MatchSetup): Promise<ReactNode>;
  onLeave(): void;
}

const REFUSAL_MS = 5000;

/** Whether the person has been ready for so long that they may start without the host. */
function useLongWait(ready: boolean): boolean {
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = ready ? setTimeout(() => setLong(true), LIMITS.guestStartAfterMs) : undefined;
    return () => clearTimeout(timer);
  }, [ready]);
  return long;
}

function unreadyGuests({ people, seats, host }: RoomView): string[] {
  return people
    .filter(
      ({ id, sharesWith = id, ready }) =>
        sharesWith !== host && !ready && seats.some(({ person }) => person === id),
    )
    .map(({ name }) => inSentence(name));
}

function waitingFor(room: RoomView, you: PersonId): string {
  const isHost = you === room.host;
  const isReady = room.people.some(({ id, ready }) => id === you && ready);
  const unready = unreadyGuests(room);
  const host = room.people.find(({ id }) => id === room.host);
  if (room.players) return 'Loading the match…';
  if (room.people.every((person) => isAtPage(person, room.host)))
    return 'Send the link to your friends, or start with bots.';
  if (!isHost && !isReady && isPageSeated(room, you)) return 'Press Ready to play.';
  if (unready.length > 0) return `Waiting for ${listOfNames(unready)}.`;
  return isHost ? 'Everyone is ready.' : `Waiting for ${inSentence(host?.name ?? '')}, the host, to start.`;
}

export function Lobby({ client, howToPlay, onLeave }: LobbyProps): ReactNode {
  const { room, you, connected, refusal, outage } = useStore(client.state);
  const { choice, choose, flush } = useGameChoice(client);
  const refused = useRecent(refusal, REFUSAL_MS);
  const [rules, setRules] = useState<ReactNode>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // Kept through a look at a game that doesn't have them.
  const chosenOptions = useRef<OptionValues>({});
  const invite = useInvite(room.code);
  const isHost = you === room.host;
  const seated = room.seats.some(({ person }) => person === you);
  const ready = room.people.some((person) => person.id === you && person.ready);
  const mayStart = useLongWait(ready) || isHost;
  const hasRoom = room.seats.length < GAMES[room.game].seats.max || room.seats.some(({ person }) => !person);
  const setup = { ...choice, seats: room.seats.map((seat) => toSeatSetup(seat)) };
  const trouble = connected ? refused?.message : connectionLine({ outage });
  useEffect(() => heading.current?.focus(), []);

  function chooseGame(game: string): void {
    Object.assign(chosenOptions.current, choice.options);
    choose({ game, options: optionsFor(game, chosenOptions.current) });
  }

  function start(): void {
    flush();
    client.send({ type: 'start' });
  }

  return (
    <div className="lobby">
      <section className="dialog wide lobby-panel" aria-label="Lobby">
        <div className="dialog-head">
          <h1 ref={heading} tabIndex={-1}>
            Room <b>{formatCode(room.code)}</b>
          </h1>
          <InviteLink invite={invite} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
        <div className="dialog-body" tabIndex={0}>
          {isHost && <InviteNote invite={invite} />}
          <fieldset className="choice" disabled={!isHost} aria-label="The host's choice of game">
            <GameChoice game={choice.game} onChange={chooseGame} />
            <OptionFields setup={setup} onChange={(options) => choose({ game: choice.game, options })} />
          </fieldset>
          <LobbySeats client={client} />
          <div className="room-options">
            <RoomAccess client={client} />
            <ViewChoice client={client} />
          </div>
          <div className="lobby-chat">
            <button type="button" onClick={() => howToPlay(setup).then(setRules)}>
              How to play
            </button>
            <p className="aside">{describeDuration(setup)}</p>
            <Emotes client={client} />
          </div>
        </div>
        <div className="dialog-foot">
          <p className={trouble ? 'estimate refusal' : 'estimate'} role="status">
            {trouble ?? waitingFor(room, you)}
          </p>
          <button type="button" onClick={onLeave}>
            Leave
          </button>
          <button
            type="button"
            disabled={!seated && !hasRoom}
            onClick={() => client.send({ type: 'sit', seated: !seated })}
          >
            {seated ? 'Just watch' : 'Take a seat'}
          </button>
          {isPageSeated(room, you) && !isHost && (
            <button
              type="button"
              className={ready ? undefined : 'primary'}
              onClick={() => client.send({ type: 'ready', ready: !ready })}
            >
              {ready ? 'Not ready' : 'Ready'}
            </button>
          )}
          {mayStart && (
            <button type="button" className="primary" onClick={start}>
              {isHost && unreadyGuests(room).length === 0 ? 'Start' : 'Start anyway'}
            </button>
          )}
        </div>
      </section>
      <InvitePanel invite={invite} />
      {rules && (
        <Dialog title={`How to play ${GAMES[choice.game].title}`} wide onClose={() => setRules(null)}>
          {rules}
        </Dialog>
      )}
    </div>
  );
}
