import { HAND_HEIGHT } from '../../../physics/gesture';
import { DIE, DUMPSTER, HINGE, TRAY } from '../../../physics/measures';
import { dragDice } from '../../../stage/drag-dice';
import type { PointerHandlers, TablePointer } from '../../../stage/table-pointer';
import type { TurnPresenter } from '../presenter/turn-presenter';
import type { VolleyPresenter } from '../presenter/volley-presenter';

const MARGIN = 1.5;

function colourUnder(presenter: TurnPresenter, pointer: TablePointer, seat: number): number | undefined {
  const spot = presenter.spots[seat];
  const { x, z } = pointer.over(DIE.side);
  if (Math.abs(x - spot.x) > spot.width / 2 || Math.abs(z - spot.z) > spot.depth / 2 + 0.5) return undefined;
  const under = presenter.dice().filter(({ position, scale }) => {
    const point = pointer.over(position[1] + scale / 2);
    return Math.max(Math.abs(point.x - position[0]), Math.abs(point.z - position[2])) < scale * 0.55;
  });
  return under.sort((a, b) => b.position[1] - a.position[1])[0]?.origin;
}

function pressLidOrDumpster({ session, press }: VolleyPresenter, pointer: TablePointer): void {
  const { x, z } = pointer.over(HINGE.y);
  const onTable = x > DUMPSTER.minX - MARGIN && x < TRAY.maxX + MARGIN && z < TRAY.maxZ + 4 * MARGIN;
  const [seat] = session.seats;
  if (onTable && seat !== undefined) {
    press(seat, x > HINGE.x ? 'dash' : 'dump', pointer.at);
  }
}

/** A press grabs the offered die or picks a colour from the supply. With no die on offer, it skips ahead. */
export function turnPointer(presenter: TurnPresenter): PointerHandlers {
  const { hand, hud } = presenter;
  return {
    onDown(pointer) {
      const offered = hud.getState().hand;
      if (!offered) return void presenter.skip();
      const colour = colourUnder(presenter, pointer, offered.seat);
      if (colour !== undefined) presenter.chooseColour(colour);
      return dragDice(pointer, HAND_HEIGHT, {
        ...hand,
        // A click on the supply only picks a colour.
        release: (flick) => (flick || colour === undefined) && hand.release(flick),
      });
    },
  };
}

/** A press grabs the offered die. With no die on offer, it is a DASH on the lid and a DUMP on the dumpster. */
export function volleyPointer(presenter: VolleyPresenter): PointerHandlers {
  return {
    onDown(pointer) {
      if (presenter.hud.getState().hand) return dragDice(pointer, HAND_HEIGHT, presenter.hand);
      pressLidOrDumpster(presenter, pointer);
      return void presenter.skip();
    },
  };
}
