import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { hasDefaultName, typedName } from '../../match/seat';
import { isVisibleName } from '../../match/visible-name';
import { shownName } from '../../presentation/names';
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
  const owner = shownName(player.name);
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
          aria-label={t({
            comment: 'Names a field. The owner is a name, or "Seat 2".',
            message: `${owner} name`,
          })}
          value={typed ?? shownName(player.name, MAX_NAME_LENGTH)}
          maxLength={MAX_NAME_LENGTH}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (isVisibleName(value)) change({ name: typedName(value.trim()) });
          }}
          onBlur={() => setTyped(null)}
        />
        <button
          type="button"
          aria-pressed={isMain}
          aria-label={isMain ? t`Playing ${{ name: owner }}` : t`Play as ${{ name: owner }}`}
          onClick={() => players.change({ main: id })}
        >
          {isMain
            ? t({ comment: 'Marks the player who is playing now', message: 'Playing' })
            : t({ comment: 'A button beside a name', message: 'Play as' })}
        </button>
      </div>
      <div className="seat-row">
        <ColourField
          owner={owner}
          seat={seat}
          onChange={(colour) => change(hasDefaultName(seat) ? recoloured(seat, colour) : { colour })}
        />
        <FinishField owner={owner} seat={seat} onChange={change} />
        <span className="seat-help">
          <AidFields owner={owner} seat={seat} onChange={change} />
        </span>
        <button
          type="button"
          aria-label={t({
            comment: 'Names a field. The owner is a name, or "Seat 2".',
            message: `${owner} keys`,
          })}
          onClick={onKeys}
        >
          {t`Keys`}
        </button>
        <button type="button" className="quiet" aria-label={t`Delete ${{ name: owner }}`} onClick={onDelete}>
          {t`Delete`}
        </button>
      </div>
    </li>
  );
}
