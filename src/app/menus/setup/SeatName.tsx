import { type ReactNode, useRef } from 'react';
import type { SeatSetup } from '../../../match/seat';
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
  const seat = seats[index];
  return (
    <input
      type="text"
      dir="auto"
      aria-label={`Seat ${index + 1} name`}
      value={seat.name}
      maxLength={MAX_NAME_LENGTH}
      onChange={(event) => onChange(seats.with(index, { ...seat, name: event.target.value }))}
      onFocus={({ target }) => {
        nameAtFocus.current = seat.name;
        target.select();
      }}
      onBlur={() =>
        seat.name !== nameAtFocus.current && onChange(withTypedName(seats, index, profiles, main?.id))
      }
    />
  );
}
