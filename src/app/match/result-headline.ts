import type { Outcome, Seat } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';
import { inSentence, listOfNames } from '../../presentation/names';

const PLACES = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];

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
    listOfNames(list.map((seat) => inSentence(seats[seat].name)));
  const best = Math.min(...here.map((seat) => places[seat]));
  if (here.length === 0 || (here.length > 1 && best === 1))
    return winners.length > 1 ? `${namesOf(winners)} share the win!` : `${namesOf(winners)} wins!`;

  const place = `${PLACES[best - 1]} of ${COUNTS[seats.length - 1]}`;
  const leaders = here.filter((seat) => places[seat] === best);
  if (here.length > 1) return `${namesOf(leaders)}: ${place.toLowerCase()}`;
  if (best > 1) return seats.length === 2 ? `${namesOf(winners)} beat you` : place;
  if (winners.length > 1) return 'You share the win!';
  return seats.length === 2 ? `You beat ${namesOf([1 - here[0]])}!` : 'You win!';
}
