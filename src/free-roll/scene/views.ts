import { CAN_LID, DUMPSTER, TRAY } from '../../physics/measures';
import type { Vec3 } from '../../physics/types';
import { corners } from '../../stage/camera/framing';
import type { ViewId } from '../presenter/state';
import { TIN_STACK } from '../world/measures';

const DUMPSTER_AND_LID = corners({
  min: [DUMPSTER.minX - 1.5, 0, -6],
  max: [TRAY.maxX + 1, DUMPSTER.topY + 1, 7],
});
const TINS = corners({
  min: [TIN_STACK.x - 4.4, 0, TIN_STACK.z - 2],
  max: [TIN_STACK.x + 3, 7, TIN_STACK.z + 3],
});

const VIEWS: Record<ViewId, Vec3[]> = {
  alley: [
    ...DUMPSTER_AND_LID,
    ...TINS,
    [CAN_LID.x + CAN_LID.radius + 0.6, 4, CAN_LID.z + 3],
    [0, 0, 16],
    [0, 13, -2],
  ],
  tray: corners({ min: [TRAY.minX - 1.5, TRAY.floorY - 1, -6], max: [TRAY.maxX + 1.5, TRAY.topY + 1, 7.5] }),
  dumpster: [...DUMPSTER_AND_LID, [0, 0, 10], [0, 14, 0]],
  ground: [...TINS, [9, 0, 6], [9, 0, 17]],
};

const BUCKET_TOP: Vec3 = [-2, 19, -4];
const AVALANCHE: Vec3[] = [
  [DUMPSTER.minX - 2, 0, 23],
  [4, 0, 23],
];

/** The points that the camera keeps in view. A wide view makes room for the bucket, and for a spill. */
export function viewPoints(
  id: ViewId,
  { hasBucket, tipped }: { hasBucket: boolean; tipped: boolean },
): Vec3[] {
  if (id === 'tray') return VIEWS.tray;
  return [...VIEWS[id], ...(hasBucket && id !== 'ground' ? [BUCKET_TOP] : []), ...(tipped ? AVALANCHE : [])];
}
