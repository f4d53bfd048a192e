import type { ControllerView } from '../../../controller/game-controller';
import type { DiceModel } from '../model/dice-model';
import { isOut } from '../rules/position';

/** A last die may yet win a set, so a seat is out only once its turn has passed. */
export function watchOut({ hud, session }: DiceModel): ControllerView['isOut'] {
  return {
    subscribe: hud.subscribe,
    getState() {
      const { view } = hud.getState();
      return session.seats.every((seat) => isOut(view, seat) && view.turn !== seat);
    },
  };
}
