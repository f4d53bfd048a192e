/** Gives the turn to a person at this screen. If several share it, hands are hidden while it is passed on. */

import { t } from '@lingui/core/macro';
import type { Seat } from '../../../match/rules';
import type { Script } from '../../../presentation/timeline';
import { offerTurn } from '../model/dino-model';
import { seatsToMove } from '../rules/plays';
import type { PresenterContext } from './context';

/** Seconds for the previous player to see what they drew. */
const LAST_LOOK = 0.7;

/** Brings a seat to the front. Returns the seconds that it takes. */
export function rotateTable(
  { sprites, hud }: Pick<PresenterContext, 'sprites' | 'hud'>,
  front: Seat,
  seconds: number,
): number {
  sprites.front = front;
  hud.setState({ front });
  const held = sprites.seats
    .flatMap(({ hand, up, down }) => [...hand, ...up, ...down])
    .filter((sprite) => sprite !== null);
  return sprites.fly(held, { seconds });
}

export function* passTurn(context: PresenterContext): Script {
  const { session, hud, nameAt } = context;
  const { view, front } = hud.getState();
  const waiting = seatsToMove(view).filter((each) => session.seats.includes(each));
  if (waiting.length === 0) {
    hud.setState({ choosing: false });
    if (session.shared && view.turn !== null) context.announce(t`${{ name: nameAt(view.turn) }}'s turn`);
    return;
  }
  const seat = waiting.includes(front) ? front : waiting[0];
  const { hand, handSize } = view.seats[seat];
  if (hand !== null) {
    if (seat !== front) yield rotateTable(context, seat, 0.45);
    if (offerTurn(context, seat)) context.play('turn');
  } else if (handSize === 0) {
    // A seat with no hand has nothing to hide.
    session.setViewer([seat]);
  } else if (view.seats.some((other) => other.hand !== null)) {
    yield LAST_LOOK;
    session.setViewer([]);
  } else {
    rotateTable(context, seat, 0);
    hud.setState({ curtain: true });
  }
}
