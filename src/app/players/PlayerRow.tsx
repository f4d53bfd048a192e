import { type ReactNode, useState } from 'react';
import { hasDefaultName } from '../../match/seat';
import { isVisibleName } from '../../match/visible-name';
import { shortName } from '../../presentation/names';
import { players } from '../../storage/browser';
import type { Player } from '../../storage/players';
import { SeatBadge } from '../../ui/PlayerName';
import { AidFields, ColourField, FinishField, MAX_NAME_LENGTH, recoloured } from '../menus/SeatFields';
import { seatOf } from '../menus/seat-players';

interface PlayerRowProps {
  player: Player;
  isMain: boolean;
  onKeys(): void;
  onDelete(): void;
}

export function PlayerRow({ player, isMain, onKeys, onDelete }: PlayerRowProps): ReactNode {
  const { id } = player;
  const seat = seatOf(player);
  const label = shortName(player.name);
  // What is typed shows as it is, even while it is empty or the same as another player's name.
  const [typed, setTyped] = useState<string | null>(null);
  const change = (part: Partial<Player>): void => players.update(id, part);
  return (
    <li className="player-row">
      <div className="seat-row">
        <SeatBadge colour={player.colour} />
        <input
          type="text"
          dir="auto"
          aria-label={`${label} name`}
          value={typed ?? player.name}
          maxLength={MAX_NAME_LENGTH}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (isVisibleName(value)) change({ name: value.trim() });
          }}
          onBlur={() => setTyped(null)}
        />
        <button type="button" aria-pressed={isMain} onClick={() => players.change({ main: id })}>
          {isMain ? 'Playing' : 'Play as'} <span className="unseen">{label}</span>
        </button>
      </div>
      <div className="seat-row">
        <ColourField
          label={label}
          seat={seat}
          onChange={(colour) => change(hasDefaultName(seat) ? recoloured(seat, colour) : { colour })}
        />
        <FinishField label={label} seat={seat} onChange={change} />
        <span className="seat-help">
          <AidFields label={label} seat={seat} onChange={change} />
        </span>
        <button type="button" aria-label={`${label} keys`} onClick={onKeys}>
          Keys
        </button>
        <button type="button" className="quiet" aria-label={`Delete ${label}`} onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}
