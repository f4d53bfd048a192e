/** What the camera shows of a dice match, when it is closer than the whole table. */

import { CAN_LID, DIE, DUMPSTER, SLOT, slotCentre, TRAY } from '../../../physics/measures';
import type { Vec3 } from '../../../physics/types';
import type { RaccoonPlace } from '../../../stage/alley/alley-props';
import { corners, type Insets, type Shot } from '../../../stage/camera/framing';

const [, SLOT_Y, SLOT_Z] = slotCentre(0, 0);
const [LEFT, RIGHT] = [TRAY.minX - TRAY.wall, TRAY.maxX + TRAY.wall];

/** A long lens, so that a die at the far wall is nearly as large as one at the near wall. */
const LID_ZOOM = 3;

/**
 * From the top of a die in a slot down to the near wall. The dumpster gets what the HUD's column leaves.
 * Room for the paws is added above and below, but less in a wide window, where it would make the dice too small.
 */
function lidFraming(aspect: number): Vec3[] {
  const room = Math.min(1, Math.max(0, (2 - aspect) / 0.36));
  return [LEFT, RIGHT].flatMap((x): Vec3[] => [
    [x, SLOT_Y + DIE.side / 2 + 0.9 * room, SLOT_Z - DIE.side / 2],
    [x, TRAY.floorY + 0.5, TRAY.maxZ + 0.2 + 1.3 * room],
    [x, TRAY.topY, TRAY.maxZ + TRAY.wall],
  ]);
}

/** Steep enough that the top is two thirds of what is seen of a landed die. */
export const RACE_PITCH = (71 * Math.PI) / 180;

/** From the far edge of the slots to the top of a die at the near wall. A narrower window has room for the rim too. */
export function raceShot(aspect: number): Shot {
  const room = Math.min(1, Math.max(0, (2 - aspect) / 0.36));
  const points = [LEFT, RIGHT].flatMap((x): Vec3[] => [
    [x, TRAY.topY, SLOT_Z - SLOT.side / 2 - 0.55 * room],
    [x, TRAY.floorY + DIE.side, TRAY.maxZ - DIE.cornerRadius + 1.1 * room],
  ]);
  return { points, zoom: 6, pitch: RACE_PITCH };
}

/** `wall` is the middle of the strip under the slots that no landed die can reach up to, and `corner` its right end.
 * `rail` is the middle of the lid's near edge. */
export const LID_ANCHORS: Record<'wall' | 'corner' | 'floor' | 'rail', Vec3> = {
  wall: [(LEFT + RIGHT) / 2, (TRAY.topY + TRAY.floorY + DIE.side) / 2, TRAY.minZ],
  corner: [TRAY.maxX, (TRAY.topY + TRAY.floorY + DIE.side) / 2, TRAY.minZ],
  rail: [(LEFT + RIGHT) / 2, TRAY.floorY, TRAY.maxZ + TRAY.wall],
  floor: [(LEFT + RIGHT) / 2, TRAY.floorY, 0],
};

/** A die is never drawn narrower than this share of the window. */
const DIE_SHARE = 0.0545;
/** How much of the dumpster a game of turns would like to show beside the lid. */
const DUMPSTER_STRIP = 6;

/** A person's throw: the lid, and on a wide screen as much of the dumpster as leaves the dice large enough. */
export function lidShot(width: number, height: number, { left, right, top, bottom }: Insets): Shot {
  const spare = (width - left - right) / (DIE_SHARE * width) - (RIGHT - LEFT);
  const strip = width > height ? Math.min(DUMPSTER_STRIP, Math.max(0, spare)) : 0;
  return {
    points: [...lidFraming(width / (height - top - bottom)), [LEFT - strip, TRAY.topY, 0]],
    zoom: LID_ZOOM,
  };
}

const withDumpster = (fromX: number): Shot => ({
  points: [...lidFraming(1), [fromX, DUMPSTER.topY, DUMPSTER.minZ], [fromX, DUMPSTER.topY, DUMPSTER.maxZ]],
  zoom: LID_ZOOM,
});

/** A bot's throw, and a dumped die: the lid, and the part of the dumpster in which dice land. */
export const BIN_SHOT = withDumpster(DUMPSTER.minX + 1);
/** A narrow screen gives the dumpster less, or its dice would be specks. */
export const UPRIGHT_BIN_SHOT = withDumpster(DUMPSTER.minX / 2);

/** Low and close on the winners' tower, with the raccoon and the losers' heap beside it. */
export const FINALE_SHOT: Shot = {
  points: corners({ min: [-6, TRAY.floorY + 0.4, 0.6], max: [TRAY.maxX + 0.6, TRAY.floorY + 5.6, 3.2] }),
  zoom: 1.5,
  pitch: (36 * Math.PI) / 180,
};

/** Both lids of Bin Battle. */
export const CAN_SHOT: Shot = {
  points: [...lidFraming(1), [CAN_LID.x + CAN_LID.radius + 0.4, CAN_LID.floorY, CAN_LID.z + CAN_LID.radius]],
  zoom: LID_ZOOM,
};

/** Low and close on the place where a die will rest, but high enough to read its top face. */
export function closeUpShot(x: number, z: number): Shot {
  const points = corners({
    min: [x - 2.7, TRAY.floorY, z - 1.3],
    max: [x + 2.7, TRAY.floorY + 1.6, z + 1.3],
  });
  return { points, zoom: 1.6, pitch: (40 * Math.PI) / 180 };
}

/** A tall screen shows no dumpster, so the raccoon sits on the lid's far edge. */
export const RACCOON_PLACES: Record<'turns' | 'race' | 'tall' | 'finale', RaccoonPlace> = {
  turns: { x: -2.5, y: DUMPSTER.topY, z: DUMPSTER.maxZ + 0.25, scale: 0.6, yaw: 0.15, lean: 0.2 },
  // A race's DUMP button covers the near rim, so it sits by the hinge.
  race: { x: -0.7, y: DUMPSTER.topY, z: 2.3, scale: 0.62, yaw: 0.1, lean: 0.7 },
  finale: { x: -0.5, y: DUMPSTER.topY, z: 1.7, scale: 0.72, yaw: 0.2 },
  tall: { x: LEFT + 3, y: TRAY.topY, z: -5.85, scale: 0.6, yaw: 0, lean: 0.45 },
};
