import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../games/definitions';
import { BOT_LEVELS } from '../../match/game';
import type { LobbySeat } from '../../net/lobby-seat';
import type { RoomClient } from '../../net/room-client';
import type { PersonView } from '../../net/server-messages';
import { Icon } from '../../ui/Icon';
import { PlayerName } from '../../ui/PlayerName';

function Remove({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="round" aria-label={label} title={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

function PersonRow({
  client,
  person,
  seat,
}: {
  client: RoomClient;
  person: PersonView;
  seat?: LobbySeat;
}): ReactNode {
  const { room, you } = useStore(client.state);
  const { id, name, ready, away } = person;
  const roles = [id === you && 'you', id === room.host && 'host'].filter(Boolean).join(', ');
  const waiting = !seat ? 'Watching' : id === room.host ? '' : 'Not ready';
  return (
    <li className={seat ? 'chair taken' : 'chair'}>
      <PlayerName name={name} colour={seat?.colour} />
      <small>{roles}</small>
      <span className={ready && !away ? 'standing ready' : 'standing'}>
        {away ? 'Away' : ready ? 'Ready' : waiting}
      </span>
      {you === room.host && id !== you && (
        <Remove label={`Remove ${name}`} onClick={() => client.send({ type: 'dismiss', person: id })} />
      )}
    </li>
  );
}

function BotRow({ client, index }: { client: RoomClient; index: number }): ReactNode {
  const { room, you } = useStore(client.state);
  const { botName, colour, bot } = room.chairs[index];
  const isHost = you === room.host;
  return (
    <li className="chair">
      <PlayerName name={botName} colour={colour} />
      <small>free seat</small>
      {isHost ? (
        <select
          aria-label={`Seat ${index + 1} bot`}
          value={bot}
          onChange={({ target }) =>
            client.send({ type: 'set-bot', chair: index, bot: BOT_LEVELS[target.selectedIndex] })
          }
        >
          {BOT_LEVELS.map((level) => (
            <option key={level} value={level}>
              Bot, {level}
            </option>
          ))}
        </select>
      ) : (
        <span className="standing">Bot, {bot}</span>
      )}
      {isHost && room.chairs.length > GAMES[room.game].seats.min && (
        <Remove
          label={`Remove seat ${index + 1}`}
          onClick={() => client.send({ type: 'remove-chair', chair: index })}
        />
      )}
    </li>
  );
}

/** The seats of the next match, and then whoever is only watching. */
export function LobbySeats({ client }: { client: RoomClient }): ReactNode {
  const { room, you } = useStore(client.state);
  const { chairs, people } = room;
  const watchers = people.filter(({ id }) => chairs.every(({ person }) => person !== id));
  return (
    <ul className="chairs" aria-label="Seats">
      {chairs.map((seat, index) => {
        const person = people.find(({ id }) => id === seat.person);
        return person ? (
          <PersonRow key={seat.colour} client={client} person={person} seat={seat} />
        ) : (
          <BotRow key={seat.colour} client={client} index={index} />
        );
      })}
      {you === room.host && chairs.length < GAMES[room.game].seats.max && (
        <li className="add-chair">
          <button type="button" onClick={() => client.send({ type: 'add-chair' })}>
            Add a seat
          </button>
        </li>
      )}
      {watchers.map((person) => (
        <PersonRow key={person.id} client={client} person={person} />
      ))}
    </ul>
  );
}
