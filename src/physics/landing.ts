import { emptyPose, poseAt } from './clip';
import { DIE, FACE_NORMALS, TRAY } from './measures';
import { cos, hypot } from './portable-math';
import type { Clip, Impact, Quat } from './types';

const MAX_TILT = (20 * Math.PI) / 180;
/** A die whose lowest corner is nearer to the floor than this is on it. */
const FLOOR_GAP = 0.06;
/** From a die's centre to just past a corner. */
const REACH = 0.9 * DIE.side;

/** How far up each of a die's own three axes points, from -1 to 1. */
function upOfAxes([x, y, z, w]: Quat): [number, number, number] {
  return [2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)];
}

function liesOnFinalFace(clip: Clip, die: number, seconds: number): boolean {
  const { position, rotation } = poseAt(clip, die, seconds, emptyPose());
  const up = upOfAxes(rotation);
  const facing = FACE_NORMALS[clip.faces[die] - 1].reduce<number>(
    (sum, part, axis) => sum + part * up[axis],
    0,
  );
  const lowest = position[1] - (DIE.side / 2) * up.reduce((sum, part) => sum + Math.abs(part), 0);
  return facing >= cos(MAX_TILT) && lowest < TRAY.floorY + FLOOR_GAP;
}

/** An impact names only one of the two dice that met, so the other is found by its distance. */
function involves(clip: Clip, die: number, impact: Impact): boolean {
  const { position } = poseAt(clip, die, impact.time);
  return impact.die === die || hypot(...position.map((part, axis) => part - impact.position[axis])) < REACH;
}

/**
 * When each die of a throw in the tray lands, in seconds. From then on its final face stays within
 * 20 degrees of up, it stays on the floor, and no other die strikes it. It may still slide or spin.
 */
export function landingTimes(clip: Clip): number[] {
  const knocks = clip.impacts.filter(({ surface }) => surface === 'die');
  return clip.faces.map((_, die) => {
    let frame = Math.round(clip.seconds / clip.step);
    while (frame > 0 && liesOnFinalFace(clip, die, (frame - 1) * clip.step)) frame -= 1;
    const lastKnock = knocks.findLast((impact) => involves(clip, die, impact));
    return Math.min(clip.seconds, Math.max(frame * clip.step, lastKnock?.time ?? 0));
  });
}
