import { type ReactNode, useRef } from 'react';
import type { ColourId } from '../../match/colours';
import { BOT_LEVELS } from '../../match/game';
import { newBot, type SeatSetup } from '../../match/seat';
import { shortName } from '../../presentation/names';
import { players } from '../../storage/browser';
import { Icon } from '../../ui/Icon';
import { SeatBadge } from '../../ui/PlayerName';
import { useMainPlayer, usePlayers } from '../../ui/use-players';
import { AidFields, ColourField, FinishField, MAX_NAME_LENGTH, recoloured } from './SeatFields';
import { withNewPlayer, withPlayer, withTypedName } from './seat-players';

interface SeatRowProps {
  index: number;
  seats: SeatSetup[];
  offersAids: boolean;
  offersFinish: boolean;
  canRemove: boolean;
  onChange(seats: SeatSetup[]): void;
}

export function SeatRow({
  index,
  seats,
  offersAids,
  offersFinish,
  canRemove,
  onChange,
}: SeatRowProps): ReactNode {
  const profiles = usePlayers();
  const main = useMainPlayer();
  const nameAtFocus = useRef('');
  const seat = seats[index];
  const label = `Seat ${index + 1}`;
  const change = (part: Partial<SeatSetup>): void => onChange(seats.with(index, { ...seat, ...part }));

  /** `choice` is a profile's id, a bot's level, or empty for a new player. */
  function setPlayer(choice: string): void {
    const profile = profiles.find(({ id }) => id === choice);
    if (profile) onChange(withPlayer(seats, index, profile));
    else if (choice === '') onChange(withNewPlayer(seats, index));
    else if (seat.bot) change({ bot: choice });
    else
      onChange(seats.with(index, { ...newBot(seats.toSpliced(index, 1)), colour: seat.colour, bot: choice }));
  }

  /** Whoever had the colour gets this seat's in exchange. */
  function setColour(colour: ColourId): void {
    const next = seats.map((other) => {
      if (other !== seat && other.colour !== colour) return other;
      const part = recoloured(other, other === seat ? colour : seat.colour);
      if (other.player)
        players.update(other.player, part.name === other.name ? { colour: part.colour } : part);
      return { ...other, ...part };
    });
    onChange(next);
  }

  return (
    <li className="seat-row">
      <SeatBadge colour={seat.colour} />
      <select
        className="seat-player"
        aria-label={`${label} player`}
        value={seat.bot ?? seat.player ?? ''}
        onChange={(event) => setPlayer(event.target.value)}
      >
        {profiles.map(({ id, name }) => (
          <option key={id} value={id} disabled={seats.some((other) => other !== seat && other.player === id)}>
            {shortName(name)}
          </option>
        ))}
        <option value="">New player</option>
        {BOT_LEVELS.map((level) => (
          <option key={level} value={level}>
            Bot, {level}
          </option>
        ))}
      </select>
      <input
        type="text"
        dir="auto"
        aria-label={`${label} name`}
        value={seat.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(event) => change({ name: event.target.value })}
        onFocus={() => {
          nameAtFocus.current = seat.name;
        }}
        onBlur={() =>
          seat.name !== nameAtFocus.current && onChange(withTypedName(seats, index, profiles, main?.id))
        }
      />
      <ColourField label={label} seat={seat} onChange={setColour} />
      {offersFinish && <FinishField label={label} seat={seat} onChange={change} />}
      {offersAids && (
        <span className="seat-help">
          {!seat.bot && <AidFields label={label} seat={seat} onChange={change} />}
        </span>
      )}
      <button
        type="button"
        className="round"
        aria-label={`Remove ${label.toLowerCase()}`}
        disabled={!canRemove}
        onClick={() => onChange(seats.toSpliced(index, 1))}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}
