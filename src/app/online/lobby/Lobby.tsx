import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { CupChoice } from '../../../cup/schema';
import { GAMES } from '../../../games/definitions';
import { useLanguage } from '../../../i18n/use-language';
import type { OptionValues } from '../../../match/options';
import type { MatchSetup } from '../../../match/record';
import { formatCode } from '../../../net/codes';
import { type PersonId, toSeatSetup } from '../../../net/lobby-seat';
import type { RoomClient } from '../../../net/room-client';
import type { PersonView, RoomView } from '../../../net/server-messages';
import { inSentence } from '../../../presentation/names';
import { optionsFor } from '../../menus/default-setup';
import { InviteLink, InviteNote, InvitePanel, useInvite } from '../invite/Invite';
import { EmoteBubble } from '../people/Emotes';
import { isAtPage, isPageSeated, waitingForPeople } from '../people/people';
import { troubleLine } from '../room/connection-news';
import { useRecent } from '../use-recent';
import { ChosenGame } from './ChosenGame';
import { LobbyOptions } from './LobbyOptions';
import { PeopleCards } from './PeopleCards';
import { useGameChoice } from './use-game-choice';
import { useLongWait } from './use-long-wait';
import './lobby.css';

export interface LobbyProps {
  client: RoomClient;
  howToPlay(setup: MatchSetup): Promise<ReactNode>;
  /** Calls `then` once this page's players have had any warm-up that the game has, and tells it whether they just did. */
  afterWarmUp(choice: Pick<MatchSetup, 'game' | 'options'>, then: (hasWarmedUp: boolean) => void): void;
  onLeave(): void;
}

const REFUSAL_MS = 5000;

function unreadyGuests({ people, seats, host }: RoomView): PersonView[] {
  return people.filter(
    ({ id, sharesWith = id, ready }) =>
      sharesWith !== host && !ready && seats.some(({ person }) => person === id),
  );
}

function waitingFor(room: RoomView, you: PersonId): string {
  const isHost = you === room.host;
  const isReady = room.people.some(({ id, ready }) => id === you && ready);
  const unready = unreadyGuests(room);
  const host = room.people.find(({ id }) => id === room.host);
  if (room.players) return t`Loading the match…`;
  if (room.people.every((person) => isAtPage(person, room.host)))
    return t`Invite your friends, or start with bots.`;
  if (!isHost && !isReady && isPageSeated(room, you)) return t`Press Ready to play.`;
  if (unready.length > 0) return waitingForPeople(unready);
  return isHost
    ? t`Everyone is ready.`
    : t`Waiting for ${{ name: inSentence(host?.name ?? '') }}, the host, to start.`;
}

export function Lobby({ client, howToPlay, afterWarmUp, onLeave }: LobbyProps): ReactNode {
  useLanguage();
  const { room, you, connected, refusal, outage } = useStore(client.state);
  const { choice, choose, flush } = useGameChoice(client);
  const refused = useRecent(refusal, REFUSAL_MS);
  const [showsOptions, setShowsOptions] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // Kept through a look at a game that doesn't have them.
  const chosenOptions = useRef<OptionValues>({});
  const invite = useInvite(
    room.code,
    room.people.every((person) => isAtPage(person, you)),
  );
  const isHost = you === room.host;
  const seated = room.seats.some(({ person }) => person === you);
  const ready = room.people.some((person) => person.id === you && person.ready);
  const mayStart = useLongWait(ready) || isHost;
  const hasRoom = room.seats.length < GAMES[room.game].seats.max || room.seats.some(({ person }) => !person);
  const setup = { ...choice, seats: room.seats.map((seat) => toSeatSetup(seat)) };
  const trouble = troubleLine({ connected, outage }, refused);
  const code = formatCode(room.code);
  useEffect(() => heading.current?.focus(), []);

  function chooseGame(game: string): void {
    Object.assign(chosenOptions.current, choice.options);
    choose({ game, options: optionsFor(game, chosenOptions.current) });
  }

  function start(): void {
    flush();
    afterWarmUp(choice, (hasWarmedUp) => {
      // Guests may still be in their own warm-up. If the host is only ready, the last guest's Ready starts the match.
      const waits = hasWarmedUp && unreadyGuests(client.state.getState().room).length > 0;
      client.send(waits ? { type: 'ready', ready: true } : { type: 'start' });
    });
  }

  function startCup(cup: CupChoice): void {
    flush();
    client.send({ type: 'cup-start', ...cup });
  }

  function toggleReady(): void {
    if (ready) client.send({ type: 'ready', ready: false });
    else afterWarmUp(choice, () => client.send({ type: 'ready', ready: true }));
  }

  return (
    <div className="lobby">
      <section
        className="dialog wide lobby-panel"
        aria-label={t({ comment: "Where a room's people wait between matches.", message: `Lobby` })}
      >
        <div className="dialog-head">
          <h1 ref={heading} tabIndex={-1}>
            <Trans>
              Room <b>{code}</b>
            </Trans>
          </h1>
          <InviteLink invite={invite} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
        <div className="dialog-body" tabIndex={0}>
          {isHost && <InviteNote invite={invite} />}
          <ChosenGame setup={setup} {...(isHost && { onChoose: chooseGame, onCup: startCup })} />
          <PeopleCards client={client} />
          {!showsOptions && <EmoteBubble client={client} />}
        </div>
        <div className="dialog-foot">
          <p className={trouble ? 'estimate refusal' : 'estimate'} role="status">
            {trouble ?? waitingFor(room, you)}
          </p>
          <button type="button" onClick={onLeave}>
            {t`Leave`}
          </button>
          <button
            type="button"
            disabled={!seated && !hasRoom}
            onClick={() => client.send({ type: 'sit', seated: !seated })}
          >
            {seated
              ? t({ comment: 'A button: give up the seat, and be a spectator.', message: `Just watch` })
              : t`Take a seat`}
          </button>
          <button type="button" onClick={() => setShowsOptions(true)}>
            {t`Options`}
          </button>
          {isPageSeated(room, you) && !isHost && (
            <button type="button" className={ready ? undefined : 'primary'} onClick={toggleReady}>
              {ready ? t`Not ready` : t`Ready`}
            </button>
          )}
          {mayStart && (
            <button type="button" className="primary" onClick={start}>
              {isHost && unreadyGuests(room).length === 0
                ? t`Start`
                : t({ comment: 'Although someone is not ready.', message: `Start anyway` })}
            </button>
          )}
        </div>
      </section>
      <InvitePanel invite={invite} />
      {showsOptions && (
        <LobbyOptions
          {...{ client, setup, trouble, howToPlay }}
          onOptions={(options) => choose({ game: choice.game, options })}
          onClose={() => setShowsOptions(false)}
        />
      )}
    </div>
  );
}
