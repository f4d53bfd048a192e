/** What the camera shows in each view. */
import { CAN_LID, DUMPSTER, TRAY } from '../../physics/measures';
import type { Vec3 } from '../../physics/types';
import { type Box, corners, PITCH, type Shot } from '../../stage/camera/framing';
import { TIN_STACK } from '../world/measures';
import type { FreeRollState, ViewId } from './state';

const DEGREE = Math.PI / 180;
const DUMPSTER_ALONE = corners({ min: [DUMPSTER.minX - 1.5, 0, -6], max: [1.5, DUMPSTER.topY + 1, 7] });
const DUMPSTER_AND_LID: Vec3[] = [...DUMPSTER_ALONE, [TRAY.maxX + 1, 7, -6], [TRAY.maxX + 1, 0, 7]];
const TINS = corners({
  min: [TIN_STACK.x - 3, 0, TIN_STACK.z - 2],
  max: [TIN_STACK.x + 3, 7, TIN_STACK.z + 3],
});
const RACCOON: Vec3 = [CAN_LID.x + 3, CAN_LID.floorY + 3, CAN_LID.z];
const HANDFUL: Vec3 = [3, 0, 16];
const BUCKET_TOP: Vec3 = [-2, 19, -4];
const SPILL: Vec3[] = [
  [DUMPSTER.minX - 3, 0, 22],
  [2, 0, 22],
];

const VIEWS: Record<Exclude<ViewId, 'close'>, Required<Omit<Shot, 'zoom'>>> = {
  opening: { points: [...DUMPSTER_AND_LID, ...TINS, RACCOON, HANDFUL], pitch: 36 * DEGREE },
  alley: { points: [...DUMPSTER_AND_LID, ...TINS, RACCOON, HANDFUL, [0, 11, -2]], pitch: 44 * DEGREE },
  tray: {
    points: corners({ min: [TRAY.minX - 1, TRAY.floorY - 1, -6], max: [TRAY.maxX + 1, TRAY.topY + 1, 7] }),
    pitch: 55 * DEGREE,
  },
  dumpster: { points: [...DUMPSTER_AND_LID, [0, 0, 9], [0, 14, 0]], pitch: 44 * DEGREE },
  ground: { points: [...TINS, [9, 0, 6], [9, 0, 17]], pitch: PITCH },
};

/** The whole alley would be a thin strip across an upright screen, so these views leave out its ends. */
const UPRIGHT: Partial<Record<ViewId, Vec3[]>> = {
  opening: corners({ min: [-5, 0, -6], max: [11, 7, 15] }),
  dumpster: [...DUMPSTER_ALONE, [4, 14, 0]],
};

/** Steep enough to see a die behind the lid's near wall. */
const READING_PITCH = 62 * DEGREE;

export function shotOf(
  { view, inBucket, tipped, avalanche }: Pick<FreeRollState, 'view' | 'inBucket' | 'tipped' | 'avalanche'>,
  isUpright: boolean,
): Required<Omit<Shot, 'zoom'>> {
  if (view.id === 'close') {
    const isHandful = view.box.max[0] - view.box.min[0] < 16 && !tipped;
    return { points: corners(view.box), pitch: isHandful ? READING_PITCH : 44 * DEGREE };
  }
  if (view.id === 'dumpster' && (tipped || avalanche === 'tip'))
    return { points: [...DUMPSTER_ALONE, ...SPILL, [-6, 13, 6]], pitch: 34 * DEGREE };
  const { points, pitch } = VIEWS[view.id];
  const showsBucket = inBucket !== null && (view.id === 'dumpster' || view.id === 'alley');
  return {
    points: [...((isUpright && UPRIGHT[view.id]) || points), ...(showsBucket ? [BUCKET_TOP] : [])],
    pitch,
  };
}

/** The ground that a view is sure to show, or null if it shows all that there is. */
export function groundInView({ view }: Pick<FreeRollState, 'view'>): Box | null {
  if (view.id === 'alley') return null;
  if (view.id === 'close') return view.box;
  const points = UPRIGHT[view.id] ?? VIEWS[view.id].points;
  const [min, max] = [Math.min, Math.max].map(
    (pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]))) as Vec3,
  );
  return { min, max };
}
