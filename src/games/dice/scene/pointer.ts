import { HAND_HEIGHT } from '../../../physics/gesture';
import { DIE, DUMPSTER, HINGE, TRAY } from '../../../physics/measures';
import { dragDice } from '../../../stage/drag-dice';
import type { PointerHandlers, TablePointer } from '../../../stage/table-pointer';
import type { DicePresenter } from '../presenter/presenter';

const MARGIN = 1.5;

function colourUnder(presenter: DicePresenter, pointer: TablePointer, seat: number): number | undefined {
  const spot = presenter.spots[seat];
  const { x, z } = pointer.over(DIE.side);
  if (Math.abs(x - spot.x) > spot.width / 2 || Math.abs(z - spot.z) > spot.depth / 2 + 0.5) return undefined;
  const under = presenter.actors().filter(({ position, scale }) => {
    const point = pointer.over(position[1] + scale / 2);
    return Math.max(Math.abs(point.x - position[0]), Math.abs(point.z - position[2])) < scale * 0.55;
  });
  return under.sort((a, b) => b.position[1] - a.position[1])[0]?.origin;
}

function pressLidOrDumpster({ session }: DicePresenter, pointer: TablePointer): void {
  const { x, z } = pointer.over(HINGE.y);
  const onTable = x > DUMPSTER.minX - MARGIN && x < TRAY.maxX + MARGIN && z < TRAY.maxZ + 4 * MARGIN;
  const [seat] = session.seats;
  if (onTable && seat !== undefined) {
    session.send({ type: 'press', seat, action: x > HINGE.x ? 'dash' : 'dump', at: pointer.at });
  }
}

/** A press grabs the offered die, picks a colour from the supply, races, or else skips ahead. */
export function dicePointer(presenter: DicePresenter): PointerHandlers {
  const { hand, shown } = presenter;
  return {
    onDown(pointer) {
      const offered = shown.getState().hand;
      if (!offered) {
        if (presenter.realTime) pressLidOrDumpster(presenter, pointer);
        presenter.skip();
        return undefined;
      }
      const colour = colourUnder(presenter, pointer, offered.seat);
      if (colour !== undefined) hand.choose(colour);
      return dragDice(pointer, HAND_HEIGHT, {
        ...hand,
        // A click on the supply only picks a colour.
        release: (flick) => (flick || colour === undefined) && hand.release(flick),
      });
    },
  };
}
