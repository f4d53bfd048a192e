import { square } from '../../portable-math';
import { doubles } from '../buffers';
import { CONTACT_FIELDS, POINT } from '../layout';

const { POINT_NORMAL, POINT_GAP, POINT_SIZE } = POINT;
const { MAX_CONTACTS } = CONTACT_FIELDS;
/** A point that is deeper than all the others by this much is never dropped. */
const CLEARLY_DEEPER = 0.001;

/** The contact points of one pair of colliders, as a collision routine finds them. */
export class Manifold {
  readonly points = doubles(32 * POINT_SIZE);
  count = 0;
  /** Points with a wider gap than this are left out. It is set before each use: for `0.5`, see `buffers.ts`. */
  margin = 0.5;
  /** Set by a routine that could not find the closest point. */
  incomplete = false;
  /** From b to a: the normal of the next point, or a direction that separates the colliders. */
  readonly normal = doubles(3);

  add(x: number, y: number, z: number, gap: number): void {
    const { points, normal } = this;
    const at = this.count++ * POINT_SIZE;
    points[at] = x;
    points[at + 1] = y;
    points[at + 2] = z;
    points[at + POINT_NORMAL] = normal[0];
    points[at + POINT_NORMAL + 1] = normal[1];
    points[at + POINT_NORMAL + 2] = normal[2];
    points[at + POINT_GAP] = gap;
  }

  /** Drops the corners that add least area to the polygon of points, until `limit` are left. */
  reduce(limit: number = MAX_CONTACTS): void {
    const { points } = this;
    while (this.count > limit) {
      const end = this.count * POINT_SIZE;
      const kept = this.clearlyDeepest();
      let least = Infinity;
      let dropped = 0;
      for (let at = 0, before = end - POINT_SIZE; at < end; before = at, at += POINT_SIZE) {
        const after = (at + POINT_SIZE) % end;
        const ux = points[before] - points[at];
        const uy = points[before + 1] - points[at + 1];
        const uz = points[before + 2] - points[at + 2];
        const vx = points[after] - points[at];
        const vy = points[after + 1] - points[at + 1];
        const vz = points[after + 2] - points[at + 2];
        const area = square(uy * vz - uz * vy) + square(uz * vx - ux * vz) + square(ux * vy - uy * vx);
        // Ties go by place in the world. By the order of a die's corners, they would favour some faces.
        const score = area + 1e-7 * (points[at] + 0.61 * points[at + 1] + 0.37 * points[at + 2]);
        if (score < least && at !== kept) {
          least = score;
          dropped = at;
        }
      }
      for (let at = dropped; at < end - POINT_SIZE; at++) points[at] = points[at + POINT_SIZE];
      this.count--;
    }
  }

  private clearlyDeepest(): number {
    const { points } = this;
    let deepest = 0;
    let runnerUp = Infinity;
    for (let at = POINT_SIZE; at < this.count * POINT_SIZE; at += POINT_SIZE) {
      runnerUp = Math.min(runnerUp, Math.max(points[at + POINT_GAP], points[deepest + POINT_GAP]));
      if (points[at + POINT_GAP] < points[deepest + POINT_GAP]) deepest = at;
    }
    return runnerUp - points[deepest + POINT_GAP] > CLEARLY_DEEPER ? deepest : -1;
  }
}
