import { ShapeGeometry } from 'three';
import { DIE, SLOT, slotCentre } from '../../../src/physics/measures';
import { numeralCell } from '../atlas';
import { decal } from '../decal';
import { PALETTE } from '../palette';
import {
  circle,
  floor,
  join,
  outline,
  type Part,
  range,
  ring,
  shape,
  sheet,
  solid,
  type Vec2,
} from '../shapes';
import { pipPlaces } from './die';

const CORNER = 0.18;
const LIP = 0.1;
const PIP = { radius: 0.125, spacing: 0.31 };
const TAB = { width: 0.58, offset: 0.8 };
/** From the centre of a die in a slot to the plate around it. */
const PLATE_DROP = DIE.side / 2 - SLOT.depth;

const mouth = (out: number): Vec2[] =>
  outline(SLOT.side + 2 * out, SLOT.side + 2 * out, CORNER + out, [1, 1], 5);

/** A level plate with the given edge about `x` and `z`, with a lid's six numbered slots sunk in it. */
export function slottedPlate(lid: number, edge: Vec2[], x: number, z: number, colour: string): Part {
  const centres = range(6).map((slot) => slotCentre(lid, slot));
  const top = centres[0][1] - PLATE_DROP;
  const plate = shape(edge, [x, -z]);
  plate.holes.push(...centres.map((centre) => shape(mouth(LIP), [centre[0], -centre[2]])));
  const half = SLOT.side / 2 + 0.08;
  const slots = centres.map(([slotX, , slotZ], slot) => {
    const at = (out: number, down: number) => ring(mouth(out), [slotX, top - down, slotZ]);
    return join(
      sheet([at(LIP, 0), at(0, 0.04)], PALETTE.cream),
      // The wall and the floor each run past the other, so that no seam lets the lid's orange through.
      sheet([at(0, 0.04), at(0, SLOT.depth + 0.08)], ({ y }) => (y > top - 0.1 ? PALETTE.iron : '#1c2038')),
      floor(
        [slotX - half, slotX + half],
        top - SLOT.depth - 0.02,
        [slotZ - half, slotZ + half],
        PALETTE.navy,
      ),
      // Set back, as the near lip hides the front of the slot's floor.
      pipPlaces(slot + 1).map(([across, along]) =>
        solid(new ShapeGeometry(shape(circle(PIP.radius, 14))), PALETTE.cream)
          .rotateX(-Math.PI / 2)
          .translate(slotX + across * PIP.spacing, top - SLOT.depth, slotZ - along * PIP.spacing - 0.12),
      ),
      // The numeral is a tab on the slot's corner, where a die doesn't cover it.
      decal(numeralCell(slot + 1), TAB.width, 0.16)
        .rotateX(-Math.PI / 2)
        .translate(slotX + TAB.offset, top + 0.06, slotZ + TAB.offset - 0.12),
    );
  });
  return join(
    solid(new ShapeGeometry(plate), colour)
      .rotateX(-Math.PI / 2)
      .translate(0, top, 0),
    slots,
  );
}
