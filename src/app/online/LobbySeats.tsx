import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GAMES } from '../../games/definitions';
import { BOT_LEVELS } from '../../match/game';
import type { Chair, PersonView } from '../../net/reports';
import type { Visit } from '../../net/room-client';
import { Icon } from '../../ui/Icon';
import { PlayerName } from '../../ui/PlayerName';

function Remove({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="round" aria-label={label} title={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

function PersonRow({ visit, person, chair }: { visit: Visit; person: PersonView; chair?: Chair }): ReactNode {
  const { room, you } = useStore(visit.state);
  const { id, name, ready, away } = person;
  const roles = [id === you && 'you', id === room.host && 'host'].filter(Boolean).join(', ');
  const waiting = !chair ? 'Watching' : id === room.host ? '' : 'Not ready';
  return (
    <li className={chair ? 'chair taken' : 'chair'}>
      <PlayerName name={name} colour={chair?.colour} />
      <small>{roles}</small>
      <span className={ready && !away ? 'standing ready' : 'standing'}>
        {away ? 'Away' : ready ? 'Ready' : waiting}
      </span>
      {you === room.host && id !== you && (
        <Remove label={`Remove ${name}`} onClick={() => visit.say({ type: 'dismiss', person: id })} />
      )}
    </li>
  );
}

function BotRow({ visit, index }: { visit: Visit; index: number }): ReactNode {
  const { room, you } = useStore(visit.state);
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
            visit.say({ type: 'set-bot', chair: index, bot: BOT_LEVELS[target.selectedIndex] })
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
          onClick={() => visit.say({ type: 'remove-chair', chair: index })}
        />
      )}
    </li>
  );
}

/** The seats of the next match, and then whoever is only watching. */
export function Chairs({ visit }: { visit: Visit }): ReactNode {
  const { room, you } = useStore(visit.state);
  const { chairs, people } = room;
  const watchers = people.filter(({ id }) => chairs.every(({ person }) => person !== id));
  return (
    <ul className="chairs" aria-label="Seats">
      {chairs.map((chair, index) => {
        const person = people.find(({ id }) => id === chair.person);
        return person ? (
          <PersonRow key={chair.colour} visit={visit} person={person} chair={chair} />
        ) : (
          <BotRow key={chair.colour} visit={visit} index={index} />
        );
      })}
      {you === room.host && chairs.length < GAMES[room.game].seats.max && (
        <li className="add-chair">
          <button type="button" onClick={() => visit.say({ type: 'add-chair' })}>
            Add a seat
          </button>
        </li>
      )}
      {watchers.map((person) => (
        <PersonRow key={person.id} visit={visit} person={person} />
      ))}
    </ul>
  );
}
