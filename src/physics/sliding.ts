/** Reads sliding and spinning from poses, so that a clip needs to store nothing more for them to be heard. */
import { within } from './arenas';
import { poseAt } from './clip';
import { DIE, TRAY } from './measures';
import { BINS } from './pile/bins';
import type { Clip, Impact, Pose, Surface } from './types';

/** The time between the two poses that are compared. */
export const SLIDE_SECONDS = 1 / 30;
/** A die this close to a floor is touching it. */
const TOUCHING = 0.04;
/** In die sides a second, at the die's edge. */
const SLOWEST = 0.25;

/** The floor that a die is touching, if any. */
function floorUnder({ position: [x, y, z], rotation: [qx, qy, qz, qw] }: Pose): Surface | undefined {
  // The heights of the die's three axes give the depth of its lowest corner.
  const axes =
    Math.abs(2 * (qx * qy + qz * qw)) +
    Math.abs(1 - 2 * (qx * qx + qz * qz)) +
    Math.abs(2 * (qy * qz - qx * qw));
  const lowest = y - (DIE.side / 2 - DIE.cornerRadius) * axes - DIE.cornerRadius;
  const touches = (floorY: number): boolean => Math.abs(lowest - floorY) < TOUCHING;
  if (touches(0)) return 'ground';
  if (touches(TRAY.floorY) && within(TRAY, x, z)) return 'lid';
  return BINS.find(({ floorY, holds }) => touches(floorY) && holds(x, z, 0))?.place;
}

/** How a die moved over a floor between two poses, `SLIDE_SECONDS` apart. Null if it was still, or in the air. */
export function slideBetween(from: Pose, to: Pose, die: number, time: number): Impact | null {
  const surface = floorUnder(from);
  if (!surface || surface !== floorUnder(to)) return null;
  const [[ax, ay, az, aw], [bx, by, bz, bw]] = [from.rotation, to.rotation];
  // The vertical part of the turn from one rotation to the other.
  const spin = (2 * Math.abs(aw * by - bw * ay + bx * az - bz * ax)) / SLIDE_SECONDS;
  const [[fromX, , fromZ], [x, , z]] = [from.position, to.position];
  const speed = Math.hypot(x - fromX, z - fromZ) / SLIDE_SECONDS + (spin * DIE.side) / 2;
  if (speed < SLOWEST) return null;
  return { time, die, surface, speed, position: to.position, slide: { spin, seconds: SLIDE_SECONDS } };
}

/** In slow motion a slide lasts longer. A hit is returned as it is. */
export function atPlaybackSpeed(impact: Impact, speed: number): Impact {
  const { slide } = impact;
  return slide ? { ...impact, slide: { ...slide, seconds: slide.seconds / speed } } : impact;
}

/** Everything that is heard in a clip: its impacts, and then its slides. */
export function impactsAndSlides(clip: Clip): Impact[] {
  const heard = [...clip.impacts];
  for (let time = 0; time < clip.seconds; time += SLIDE_SECONDS) {
    for (let die = 0; die < clip.dice; die++) {
      const slide = slideBetween(poseAt(clip, die, time), poseAt(clip, die, time + SLIDE_SECONDS), die, time);
      if (slide) heard.push(slide);
    }
  }
  return heard;
}
