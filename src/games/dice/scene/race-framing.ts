/** The race camera: close on the lid, so that a die can be read from the die itself. */
import { DIE, slotCentre, TRAY } from '../../../physics/measures';
import type { Vec3 } from '../../../physics/types';
import type { RaccoonPlace } from '../../../stage/alley-props';

const [, SLOT_Y, SLOT_Z] = slotCentre(0, 0);
const [LEFT, RIGHT] = [TRAY.minX - TRAY.wall, TRAY.maxX + TRAY.wall];

/** A long lens, so that a die at the far wall is nearly as large as one at the near wall. */
export const RACE_ZOOM = 3;

/**
 * From the top of a die in a slot down to the near wall. The dumpster gets what the HUD's column leaves.
 * Room for the paws is added above and below, but less in a wide window, where it would make the dice too small.
 */
export function raceFraming(aspect: number): Vec3[] {
  const room = Math.min(1, Math.max(0, (2 - aspect) / 0.36));
  return [LEFT, RIGHT].flatMap((x): Vec3[] => [
    [x, SLOT_Y + DIE.side / 2 + 0.9 * room, SLOT_Z - DIE.side / 2],
    [x, TRAY.floorY + 0.5, TRAY.maxZ + 0.2 + 1.3 * room],
    [x, TRAY.topY, TRAY.maxZ + TRAY.wall],
  ]);
}

/** Opposite corners of the strip of wall under the slots that no landed die can reach up to. */
export const NOTE_STRIP: readonly [Vec3, Vec3] = [
  [TRAY.minX, TRAY.topY - 0.1, TRAY.minZ],
  [TRAY.maxX, TRAY.floorY + DIE.side, TRAY.minZ],
];

/** On a wide screen it stands in the dumpster, by the hinge. A tall one shows no dumpster, so it looks over the lid's far edge. */
export const RACCOON_PLACES: Record<'wide' | 'tall', RaccoonPlace> = {
  wide: { x: -2.4, y: 4.8, z: 0.6, scale: 0.72, yaw: 0.35 },
  tall: { x: (LEFT + RIGHT) / 2, y: TRAY.topY, z: -5.7, scale: 0.7, yaw: 0 },
};
