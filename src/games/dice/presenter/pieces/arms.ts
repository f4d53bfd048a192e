/**
 * Joins each paw to its shoulder by an arm, and keeps the arms apart. The one that reaches further arches over
 * the others, and a paw with nothing in it steps aside.
 */
import { TRAY } from '../../../../physics/measures';
import type { Vec3 } from '../../../../physics/types';
import { shareOf, smooth } from '../../../../presentation/tween';

/** What a paw is asked to do. */
export interface Reach {
  position: Vec3;
  /** From 0 for flat fingers to 1 for fingers closed on a die. */
  grip: number;
  /** In radians: a shake of the wrist. */
  twitch: number;
  /** From 0, for drawn back out of the picture, to 1. */
  shown: number;
  elbow: Vec3;
  shoulder: Vec3;
}

export interface ArmPose {
  visible: boolean;
  /** In radians: how far the paw points to the left. */
  yaw: number;
  grip: number;
  /** The fingertips, the knuckles, the wrist, and points up the arm to the shoulder. */
  spine: Vec3[];
}

/** From a die's centre to the knuckles that hold it. The fingers leave most of its top in view. */
export const GRASP = { above: 0.62, behind: 1 };
export const [KNUCKLES, WRIST] = [1, 2];
/** How far behind the knuckles each point of the spine is. The last is at the shoulder, however far that is. */
export const SPINE = [-0.6, 0, 0.85, 1.35, 1.9, 2.5, 3.2, 3.9, 4.6, 5.4, 6.2, 7, 8, 9, 10.5, 12, 14, 17];
/** Two limbs touch when their middles are this far apart. */
export const LIMB_WIDTH = 0.72;
const PAW_WIDTH = 1.35;
/** An arm at this height clears the lid's walls. */
const CLEAR_Y = TRAY.topY + 0.45;
/** How steeply an arch may rise. */
const ARCH_SLOPE = 0.45;
/** For each second: arms part quickly, and settle back slowly. */
const RATES = { parting: 70, settling: 12 };

const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Lays an arm along a curve from its paw to its shoulder, as if it were alone. */
function layOut(
  arm: ArmPose,
  { position, grip, twitch, shown, elbow, shoulder }: Reach,
  aside: number,
): void {
  const gone = 0.55 * (1 - shown) ** 2;
  // The paw turns about the place where it would hold a die.
  const [dieX, y, dieZ] = [position[0] + aside, position[1], position[2] - GRASP.behind].map((value, axis) =>
    lerp(value, shoulder[axis], gone),
  );
  const bendZ = Math.max(elbow[2], dieZ + 2 + 8 * gone);
  const yaw = Math.atan2(elbow[0] - dieX, bendZ - dieZ);
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  const [x, z] = [dieX + sin * (GRASP.behind + SPINE[WRIST]), dieZ + cos * (GRASP.behind + SPINE[WRIST])];
  const length =
    Math.hypot(elbow[0] - x, bendZ - z) + Math.hypot(shoulder[0] - elbow[0], shoulder[2] - bendZ);
  const stretch = Math.min(1, (0.8 * length) / SPINE[SPINE.length - 1]);
  const toWall = Math.min((TRAY.maxZ - z) / cos, sin > 0.01 ? (TRAY.maxX - x) / sin : Infinity);
  const climb = SPINE[WRIST] + Math.min(5, Math.max(0.9, toWall));
  let t = 0;
  arm.spine.forEach((point, i) => {
    const along = i > WRIST ? SPINE[WRIST] + stretch * (SPINE[i] - SPINE[WRIST]) : SPINE[i];
    if (i > WRIST) {
      const speed =
        2 *
        Math.hypot(lerp(elbow[0] - x, shoulder[0] - elbow[0], t), lerp(bendZ - z, shoulder[2] - bendZ, t));
      t =
        i === SPINE.length - 1
          ? 1
          : Math.min(0.98, t + (stretch * (SPINE[i] - SPINE[i - 1])) / Math.max(2, speed));
    }
    const ahead = Math.min(0, along - SPINE[WRIST]);
    point[0] = lerp(lerp(x, elbow[0], t), lerp(elbow[0], shoulder[0], t), t) + sin * ahead;
    point[2] = lerp(lerp(z, bendZ, t), lerp(bendZ, shoulder[2], t), t) + cos * ahead;
    const cruising = lerp(
      y,
      Math.max(CLEAR_Y, lerp(y, CLEAR_Y, along / 12)),
      smooth(shareOf(along, 0, climb)),
    );
    point[1] = lerp(cruising, shoulder[1], t ** 4);
  });
  Object.assign(arm, { visible: shown > 0, yaw: yaw + twitch, grip });
}

/** How high a point of one arm must be to pass over another arm, or -Infinity if that is not in its way. */
function heightOver({ spine }: ArmPose, [x, y, z]: Vec3, isPaw: boolean): number {
  let height = -Infinity;
  for (let i = 1; i < spine.length; i++) {
    const [from, to] = [spine[i - 1], spine[i]];
    const [dx, dz] = [to[0] - from[0], to[2] - from[2]];
    const share = Math.max(
      0,
      Math.min(1, ((x - from[0]) * dx + (z - from[2]) * dz) / (dx * dx + dz * dz || 1)),
    );
    const near = isPaw || i <= WRIST ? PAW_WIDTH : LIMB_WIDTH + 0.35;
    const gap = ((x - from[0] - share * dx) ** 2 + (z - from[2] - share * dz) ** 2) / near ** 2;
    const top = lerp(from[1], to[1], share);
    // A paw that is well below can stay there.
    if (gap < 1 && !(isPaw && y < top - LIMB_WIDTH))
      height = Math.max(height, top + (LIMB_WIDTH + 0.1) * Math.sqrt(1 - gap * gap));
  }
  return height;
}

export class Arms {
  readonly poses: ArmPose[];
  /** For each arm: how far each point of its spine is lifted, and last how far its paw has stepped aside. */
  private readonly dodges: number[][];
  private posedAt = 0;

  constructor(seats: number) {
    this.poses = Array.from({ length: seats }, () => ({
      visible: false,
      yaw: 0,
      grip: 0,
      spine: SPINE.map((): Vec3 => [0, 0, 0]),
    }));
    this.dodges = this.poses.map(() => new Array<number>(SPINE.length + 1).fill(0));
  }

  /** Returns whether any arm is still moving out of the way, or back. */
  pose(reaches: readonly Reach[], time: number): boolean {
    const seconds = time - this.posedAt;
    this.posedAt = time;
    let moving = false;
    const ease = (dodges: number[], index: number, goal: number): number => {
      const rate = Math.abs(goal) > Math.abs(dodges[index]) ? RATES.parting : RATES.settling;
      dodges[index] = lerp(goal, dodges[index], Math.exp(-rate * seconds));
      moving ||= Math.abs(goal - dodges[index]) > 0.01;
      return dodges[index];
    };
    const laid: number[] = [];
    const nearestFirst = [...reaches.keys()].sort(
      (a, b) => Math.round(4 * reaches[b].position[2]) - Math.round(4 * reaches[a].position[2]),
    );
    for (const seat of nearestFirst) {
      const [reach, arm, dodges] = [reaches[seat], this.poses[seat], this.dodges[seat]];
      arm.visible = false;
      if (reach.shown === 0) continue;
      layOut(
        arm,
        reach,
        ease(
          dodges,
          SPINE.length,
          stepAside(
            reach,
            laid.map((other) => reaches[other]),
          ),
        ),
      );
      const lifts = arm.spine.map((point, i) =>
        laid.reduce(
          (lift, other) => Math.max(lift, heightOver(this.poses[other], point, i <= WRIST) - point[1]),
          0,
        ),
      );
      lifts.fill(Math.max(...lifts.slice(0, WRIST + 1)), 0, WRIST + 1);
      for (let i = 1; i < lifts.length; i++)
        lifts[i] = Math.max(lifts[i], lifts[i - 1] - ARCH_SLOPE * (SPINE[i] - SPINE[i - 1]));
      for (let i = lifts.length - 2; i >= WRIST; i--)
        lifts[i] = Math.max(lifts[i], lifts[i + 1] - ARCH_SLOPE * (SPINE[i + 1] - SPINE[i]));
      lifts[lifts.length - 1] = 0;
      for (const [i, point] of arm.spine.entries()) point[1] += ease(dodges, i, lifts[i]);
      laid.push(seat);
    }
    return moving;
  }
}

function stepAside({ position: [x, , z], grip }: Reach, others: Reach[]): number {
  let step = 0;
  for (const { position } of others) {
    const overlap = PAW_WIDTH - Math.hypot(x - position[0], 0.6 * (z - position[2]));
    if (overlap > 0) step += (x < position[0] ? -1 : 1) * overlap;
  }
  return step * (1 - grip);
}
