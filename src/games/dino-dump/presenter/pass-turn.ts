/** Gives the turn to a person at this screen, behind a curtain if others share it. */

import type { Seat } from '../../../match/rules';
import type { Script } from '../../../presentation/timeline';
import { askOf, describeAsk, movesFor, seatsToMove } from '../rules/plays';
import type { DinoView } from '../rules/types';
import type { Show } from './context';

/** Time for the last player to see what they drew. */
const LAST_LOOK = 0.7;

export function turnTable(
  { cast, shown }: Pick<Show, 'cast' | 'shown'>,
  front: Seat,
  seconds: number,
): number {
  cast.front = front;
  shown.setState({ front });
  const held = cast.seats
    .flatMap(({ hand, up, down }) => [...hand, ...up, ...down])
    .filter((actor) => actor !== null);
  return cast.fly(held, { seconds });
}

function task(view: DinoView, seat: Seat): string {
  if (view.swapping.length > 0) return 'Swap cards between your hand and the table, if you like.';
  const [{ type }] = movesFor(view, seat);
  const ask = `The pile asks for ${describeAsk(askOf(view.pile))}.`;
  if (type === 'pick-up') return `${ask} Nothing fits, so pick it up.`;
  return type === 'flip' ? `${ask} Flip a face-down card.` : ask;
}

export function* passTurn(show: Show): Script {
  const { session, shown, names } = show;
  const { view, front, choosing } = shown.getState();
  const waiting = seatsToMove(view).filter((each) => session.seats.includes(each));
  if (waiting.length === 0) {
    shown.setState({ choosing: false });
    if (session.kind === 'remote' && view.turn !== null) show.announce(`${names[view.turn]}'s turn.`);
    return;
  }
  const seat = waiting.includes(front) ? front : waiting[0];
  const { hand, handSize } = view.seats[seat];
  if (hand !== null) {
    if (seat !== front) yield turnTable(show, seat, 0.45);
    shown.setState({ choosing: true });
    if (choosing) return;
    show.play('turn');
    show.announce(`${names[seat]}, your turn. ${task(view, seat)}`);
  } else if (handSize === 0) {
    // A seat with no hand has nothing to hide.
    session.send({ type: 'watch', viewer: [seat] });
  } else if (view.seats.some((other) => other.hand !== null)) {
    yield LAST_LOOK;
    session.send({ type: 'watch', viewer: [] });
  } else {
    turnTable(show, seat, 0);
    shown.setState({ curtain: true });
  }
}
