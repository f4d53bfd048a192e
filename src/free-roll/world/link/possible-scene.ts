import { distance } from '../../../physics/maths';
import { ALLEY } from '../../../physics/measures';
import { idAt, readPose, SLOT, slotCount } from '../snapshot';

/** Dice that only touch have their centres at least 1 apart. The lid can squeeze a few closer for a moment. */
const INSIDE_EACH_OTHER = 0.7;
const MAX_SQUEEZED = 3;

/**
 * Whether the dice and tin cans could really lie like this. A link's last frame is loaded into the live world,
 * where dice under the ground would be shot out of it, and hundreds in one spot would stall it.
 */
export function isPossibleScene(records: Float32Array): boolean {
  const centres = Array.from({ length: slotCount(records) - SLOT.tins }, (_, index) => SLOT.tins + index)
    .filter((slot) => idAt(records, slot) !== 0)
    .map((slot) => readPose(records, slot).position);
  return centres.every((centre) => {
    const [x, y, z] = centre;
    const isInAlley = y > -1 && x > ALLEY.minX - 1 && x < ALLEY.maxX + 1 && z > ALLEY.minZ - 1;
    return (
      isInAlley &&
      centres.filter((other) => distance(centre, other) < INSIDE_EACH_OTHER).length <= MAX_SQUEEZED
    );
  });
}
