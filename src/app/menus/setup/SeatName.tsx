import { t } from '@lingui/core/macro';
import { type ReactNode, useRef, useState } from 'react';
import type { SeatSetup } from '../../../match/seat';
import { typedName } from '../../../match/seat';
import { shownName } from '../../../presentation/names';
import { useMainPlayer, usePlayers } from '../../../ui/use-players';
import { MAX_NAME_LENGTH } from '../SeatFields';
import { withTypedName } from '../seat-players';

interface SeatNameProps {
  seats: SeatSetup[];
  index: number;
  onChange(seats: SeatSetup[]): void;
}

/** A name that is typed here says who sits in the seat, once the field is left. */
export function SeatName({ seats, index, onChange }: SeatNameProps): ReactNode {
  const profiles = usePlayers();
  const main = useMainPlayer();
  const nameAtFocus = useRef('');
  const [typed, setTyped] = useState<string | null>(null);
  const seat = seats[index];
  const owner = t`Seat ${{ number: index + 1 }}`;
  return (
    <input
      type="text"
      dir="auto"
      aria-label={t({
        comment: 'Names a field. The owner is a name, or "Seat 2".',
        message: `${owner} name`,
      })}
      value={typed ?? shownName(seat.name, MAX_NAME_LENGTH)}
      maxLength={MAX_NAME_LENGTH}
      onChange={({ target: { value } }) => {
        setTyped(value);
        onChange(seats.with(index, { ...seat, name: typedName(value) }));
      }}
      onFocus={({ target }) => {
        nameAtFocus.current = seat.name;
        target.select();
      }}
      onBlur={() => {
        setTyped(null);
        if (seat.name !== nameAtFocus.current) onChange(withTypedName(seats, index, profiles, main?.id));
      }}
    />
  );
}
