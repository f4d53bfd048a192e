import { ARENAS } from './arenas';
import { emptyPose, poseAt } from './clip';
import { isOutside } from './faults';
import { ALLEY } from './measures';
import type { ArenaId, Clip, Vec3 } from './types';

/** A die spills over a rim or the kerb. One that escapes has passed through a floor or a wall. */
export type Exit = 'spilled' | 'escaped';

const pose = emptyPose();

function isBeyondTheAlley([x, y, z]: Vec3): boolean {
  return y < 0 || x < ALLEY.minX || x > ALLEY.maxX || z < ALLEY.minZ;
}

/** How a die left its arena, if it ever came to lie outside it. */
export function exitOf(clip: Clip, die: number, arenaId: ArenaId): Exit | undefined {
  const arena = ARENAS[arenaId];
  const positionAt = (time: number): Vec3 => poseAt(clip, die, time, pose).position;
  const pickUps = clip.rethrows.filter((rethrow) => rethrow.die === die).map(({ time }) => time);
  let time = [...pickUps, clip.seconds].find((stop) => isOutside(positionAt(stop), arena));
  if (time === undefined) return undefined;
  if (isBeyondTheAlley(positionAt(time))) return 'escaped';
  // Back to the last frame in which it was inside.
  while (time > 0 && isOutside(positionAt(time), arena)) time -= clip.step;
  return positionAt(time)[1] < arena.rimY ? 'escaped' : 'spilled';
}
