import { selectOrdinal, t } from '@lingui/core/macro';
import { formatList } from '../../i18n/format';
import type { Outcome, Seat } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';
import { inSentence } from '../../presentation/names';

export function placesOf({ winners, places }: Outcome, seats: number): number[] {
  return (
    places ?? Array.from({ length: seats }, (_, seat) => (winners.includes(seat) ? 1 : winners.length + 1))
  );
}

/** The result as it concerns `here`, the seats of the people who are looking at this screen. */
export function resultHeadline(
  seats: readonly SeatSetup[],
  outcome: Outcome,
  here: readonly Seat[] = [],
): string {
  const { winners } = outcome;
  const places = placesOf(outcome, seats.length);
  const namesOf = (list: readonly Seat[]): string =>
    formatList(list.map((seat) => inSentence(seats[seat].name)));
  const place = Math.min(...here.map((seat) => places[seat]));
  const [name, total] = [namesOf(winners), seats.length];
  if (here.length === 0 || (here.length > 1 && place === 1))
    return winners.length > 1 ? t`${{ names: name }} share the win!` : t`${name} wins!`;

  if (here.length > 1) {
    const names = namesOf(here.filter((seat) => places[seat] === place));
    return t`${names}: ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${total}`;
  }
  if (place > 1)
    return total === 2
      ? t`${name} beat you`
      : t`${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${total}`;
  if (winners.length > 1) return t`You share the win!`;
  return total === 2 ? t`You beat ${{ name: namesOf([1 - here[0]]) }}!` : t`You win!`;
}
