import type { ReactNode } from 'react';
import { COLOUR_IDS, COLOURS, type ColourId } from '../../match/colours';
import { FINISHES, type Finish, finishOf } from '../../match/finishes';
import { BOT_LEVELS } from '../../match/game';
import { hasDefaultName, newBot, type SeatSetup } from '../../match/seat';
import { capitalised } from '../../ui/Choice';
import { Icon } from '../../ui/Icon';
import { SeatBadge } from '../../ui/PlayerName';

const HEAD_STARTS_MS = [0, 100, 200, 300, 500];
const MAX_NAME_LENGTH = 200;

interface SeatRowProps {
  index: number;
  seats: SeatSetup[];
  offersAids: boolean;
  offersFinish: boolean;
  canRemove: boolean;
  onChange(seats: SeatSetup[]): void;
}

function recoloured(seat: SeatSetup, colour: ColourId): SeatSetup {
  return { ...seat, colour, name: !seat.bot && hasDefaultName(seat) ? COLOURS[colour].name : seat.name };
}

export function SeatRow({
  index,
  seats,
  offersAids,
  offersFinish,
  canRemove,
  onChange,
}: SeatRowProps): ReactNode {
  const seat = seats[index];
  const label = `Seat ${index + 1}`;
  const change = (part: Partial<SeatSetup>): void => onChange(seats.with(index, { ...seat, ...part }));

  function setPlayer(bot: string | undefined): void {
    const defaultName = bot ? newBot(seats.toSpliced(index, 1)).name : COLOURS[seat.colour].name;
    const name = hasDefaultName(seat) && !bot !== !seat.bot ? defaultName : seat.name;
    onChange(seats.with(index, { name, colour: seat.colour, finish: seat.finish, bot }));
  }

  /** Whoever had the colour gets this seat's in exchange. */
  function setColour(colour: ColourId): void {
    const swap = (other: SeatSetup): SeatSetup =>
      other.colour === colour ? recoloured(other, seat.colour) : other;
    onChange(seats.map((other) => (other === seat ? recoloured(seat, colour) : swap(other))));
  }

  return (
    <li className="seat-row">
      <SeatBadge colour={seat.colour} />
      <input
        type="text"
        dir="auto"
        aria-label={`${label} name`}
        value={seat.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(event) => change({ name: event.target.value })}
      />
      <select
        aria-label={`${label} colour`}
        value={seat.colour}
        onChange={(event) => setColour(event.target.value as ColourId)}
      >
        {COLOUR_IDS.map((id) => (
          <option key={id} value={id}>
            {COLOURS[id].name}
          </option>
        ))}
      </select>
      {offersFinish && (
        <select
          aria-label={`${label} finish`}
          value={finishOf(seat)}
          onChange={(event) => change({ finish: event.target.value as Finish })}
        >
          {FINISHES.map((id) => (
            <option key={id} value={id}>
              {capitalised(id)}
            </option>
          ))}
        </select>
      )}
      <select
        aria-label={`${label} player`}
        value={seat.bot ?? ''}
        onChange={(event) => setPlayer(event.target.value || undefined)}
      >
        <option value="">Person</option>
        {BOT_LEVELS.map((level) => (
          <option key={level} value={level}>
            Bot, {level}
          </option>
        ))}
      </select>
      {offersAids && (
        <span className="seat-help">
          {!seat.bot && (
            <>
              <select
                aria-label={`${label} head start`}
                value={seat.headStartMs ?? 0}
                onChange={(event) => change({ headStartMs: Number(event.target.value) || undefined })}
              >
                {HEAD_STARTS_MS.map((ms) => (
                  <option key={ms} value={ms}>
                    {ms === 0 ? 'No head start' : `${ms} ms ahead`}
                  </option>
                ))}
              </select>
              <label title="Either key does whichever action is right">
                <input
                  type="checkbox"
                  checked={seat.oneKey ?? false}
                  onChange={(event) => change({ oneKey: event.target.checked || undefined })}
                />
                One key
              </label>
            </>
          )}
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
