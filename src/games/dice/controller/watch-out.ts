import type { ControllerView } from '../../../controller/game-controller';
import type { DiceModel } from '../model/dice-model';
import { isOut } from '../rules/position';

/** A last die that is still rolling may yet win a set, so a seat is out only once that has been told. */
export function watchOut({ hud, session }: DiceModel): ControllerView['isOut'] {
  return {
    subscribe: hud.subscribe,
    getState: () => session.seats.every((seat) => isOut(hud.getState().view, seat)),
  };
}
