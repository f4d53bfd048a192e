import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../../games/definitions';
import { translate } from '../../../i18n/translate';
import { CUP } from '../../../match/cup-terms';
import { BOT_LEVELS } from '../../../match/game';
import type { RoomClient } from '../../../net/room-client';
import { botLevelName } from '../../../ui/bot-level-name';
import { PlayerName } from '../../../ui/PlayerName';
import { describeWins, PersonRow, Remove } from '../people/PersonRow';
import { isPageSeated, isWatchedScreen, seatChoices, tags } from '../people/people';
import { AddPlayer } from './AddPlayer';

function BotRow({ client, index }: { client: RoomClient; index: number }): ReactNode {
  const { room, you } = useStore(client.state);
  const { botName, colour, bot } = room.seats[index];
  const isHost = you === room.host;
  const { hasBotLevels } = seatChoices(room);
  return (
    <li className="lobby-seat">
      <span className="lobby-seat-name">
        <PlayerName name={botName} colour={colour} />
        <small>
          {tags(
            t({ comment: 'Under the name of a bot, whose seat a person may take.', message: `free seat` }),
            describeWins(room.botWins[botName] ?? 0),
          )}
        </small>
      </span>
      {isHost && hasBotLevels ? (
        <select
          aria-label={t({
            comment: 'The label of a menu of bot levels.',
            message: `Seat ${{ number: index + 1 }} bot`,
          })}
          value={bot}
          onChange={({ target }) =>
            client.send({ type: 'set-bot', seat: index, bot: BOT_LEVELS[target.selectedIndex] })
          }
        >
          {BOT_LEVELS.map((level) => (
            <option key={level} value={level}>
              {botLevelName(level)}
            </option>
          ))}
        </select>
      ) : (
        <span className="standing">{hasBotLevels ? botLevelName(bot) : t`Bot`}</span>
      )}
      {isHost && room.seats.length > (room.cup ? CUP : GAMES[room.game]).seats.min && (
        <Remove
          label={t`Remove seat ${{ number: index + 1 }}`}
          onClick={() => client.send({ type: 'remove-seat', seat: index })}
        />
      )}
    </li>
  );
}

/** The seats of the next match, and then whoever is only watching. */
export function LobbySeats({ client }: { client: RoomClient }): ReactNode {
  const { room, you } = useStore(client.state);
  const { seats, people } = room;
  const watchers = people.filter(({ id }) => seats.every(({ person }) => person !== id));
  const canGrow = seats.length < GAMES[room.game].seats.max;
  const mayAddSeat = canGrow && you === room.host;
  const hasKeyboard = people.some(({ id, device }) => id === you && device === '3d');
  const mayAddPlayer = hasKeyboard && (canGrow || seats.some(({ person }) => person === null));
  const hint = isWatchedScreen(room, you) && isPageSeated(room, you) && GAMES[room.game].bigScreenHint;
  return (
    <ul className="lobby-seats" aria-label={t`Seats`}>
      {seats.map((seat, index) => {
        const person = people.find(({ id }) => id === seat.person);
        return person ? (
          <PersonRow key={person.id} client={client} person={person} colour={seat.colour} />
        ) : (
          <BotRow key={seat.colour} client={client} index={index} />
        );
      })}
      {(mayAddSeat || mayAddPlayer) && (
        <li className="add-seat">
          {mayAddSeat && (
            <button type="button" onClick={() => client.send({ type: 'add-seat' })}>
              {t`Add a seat`}
            </button>
          )}
          {mayAddPlayer && <AddPlayer client={client} />}
        </li>
      )}
      {hint && <li className="aside lobby-seats-hint">{translate(hint)}</li>}
      {watchers.map((person) => (
        <PersonRow key={person.id} client={client} person={person} />
      ))}
    </ul>
  );
}
