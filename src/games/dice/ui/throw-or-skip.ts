import type { DicePresenter } from '../presenter/dice-presenter';
import type { Hand } from '../presenter/hand';
import { isOut, seatsOf } from '../rules/position';
import type { DiceState } from '../rules/types';

/**
 * Whether only bots are left, in a match that can be played to its end at once.
 * It goes by the view that is shown: in a game by turns, the host has played the bots to the end already.
 */
export function canJumpToResult({ session }: DicePresenter, view: DiceState): boolean {
  return (
    session.finish !== undefined &&
    seatsOf(view).filter((seat) => !isOut(view, seat)).length > 1 &&
    session.seats.every((seat) => isOut(view, seat))
  );
}

/** What Space does. */
export function throwOrSkip(presenter: DicePresenter & { hand: Hand; skip(): void }): void {
  const { hand, view } = presenter.hud.getState();
  if (hand) presenter.hand.release();
  else if (canJumpToResult(presenter, view)) presenter.session.finish?.();
  else presenter.skip();
}
