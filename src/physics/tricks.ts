import { inset, within } from './arenas';
import { BINS } from './bins';
import { poseAt } from './clip';
import { ALLEY, TRAY } from './measures';
import type { Clip } from './types';

export type Trick = 'off-the-wall' | 'onto-the-lid' | 'into-the-dumpster' | 'into-the-can';

const CLEAR_OF_WALLS = inset(ALLEY, 0.6);
const REBOUND_SPEED = 6;

/** The trick shots that one die achieved in the alley. A die that was thrown again earns none. */
export function tricksOf(clip: Clip, die: number): Trick[] {
  if (clip.rethrows.some((rethrow) => rethrow.die === die)) return [];
  const [x, y, z] = poseAt(clip, die, clip.seconds).position;
  const rebounded = clip.impacts.some(
    ({ die: struck, surface, speed, position }) =>
      struck === die &&
      surface === 'wall' &&
      speed > REBOUND_SPEED &&
      // The kerb doesn't count as a wall.
      !within({ ...CLEAR_OF_WALLS, maxZ: Infinity }, position[0], position[2]),
  );
  const tricks: [Trick, boolean][] = [
    ['off-the-wall', rebounded],
    ['onto-the-lid', within(TRAY, x, z) && y > TRAY.floorY],
    ['into-the-dumpster', BINS[0].holds(x, z, 0) && y > BINS[0].floorY],
    ['into-the-can', BINS[1].holds(x, z, 0) && y > BINS[1].floorY],
  ];
  return tricks.filter(([, done]) => done).map(([trick]) => trick);
}
