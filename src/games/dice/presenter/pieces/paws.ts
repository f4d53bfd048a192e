/** Where each seat's paw is. A paw always eases from where it is toward a target, which may be moving. */

import type { Seat } from '../../../../match/rules';
import { TRAY } from '../../../../physics/measures';
import type { Vec3 } from '../../../../physics/types';
import type { Timeline } from '../../../../presentation/timeline';
import { createTween, shareOf, smooth, type Tween } from '../../../../presentation/tween';
import { Arms, GRASP, type Reach } from './arms';
import { pawX, RIVAL_SHOULDER } from './places';

/** `position` is where the knuckles are if the paw points straight ahead. */
export type PawPose = Reach;

interface Paw extends PawPose {
  home: Vec3;
  leg: { from: Vec3; target(): Vec3; start: number; seconds: number; height: number };
  /** A knock that dies away, and its sideways direction. */
  jolt: { at: number; side: number };
  /** Carrying a die that is thrown again. This overrides all else, so that the die never rises by itself. */
  carry: { dieAt(time: number): Vec3; from: number; until: number } | null;
  gripping: Tween;
  entering: Tween;
}

/** Paws rest on the lid's near wall. */
const HOME = { y: TRAY.topY + 0.3, z: TRAY.maxZ + 1.25 };
/** An arm bends toward its seat's elbow, and its shoulder is well outside any picture. */
const [ELBOW_Z, SHOULDER_Z] = [HOME.z + 6, 44];
const RIVAL = {
  home: [TRAY.maxX - 0.4, HOME.y, TRAY.maxZ - 2.2] as Vec3,
  elbow: [TRAY.maxX + 0.8, 0, TRAY.maxZ - 2] as Vec3,
  shoulder: RIVAL_SHOULDER,
};
/** A game of turns is seen from further off, where an arm from the front would cross the whole picture. */
const FROM_THE_SIDE = {
  home: [TRAY.maxX + 1, HOME.y, HOME.z] as Vec3,
  elbow: [TRAY.maxX + 2, 0, TRAY.maxZ + 0.5] as Vec3,
  shoulder: [TRAY.maxX + 34, HOME.y + 1, TRAY.maxZ + 15] as Vec3,
};
const RETURN_SECONDS = 0.24;
const JOLT_SECONDS = 0.35;
/** How long a paw takes to reach a die that is thrown again, and to come back. */
export const FETCH_SECONDS = 0.35;

export function mixPoints(from: Vec3, to: Vec3, share: number): Vec3 {
  return [0, 1, 2].map((axis) => from[axis] + (to[axis] - from[axis]) * share) as Vec3;
}

export function holding([x, y, z]: Vec3): Vec3 {
  return [x, y + GRASP.above, z + GRASP.behind];
}

export class Paws {
  private readonly paws: Paw[];
  readonly arms: Arms;

  constructor(
    seats: number,
    private readonly timeline: Timeline,
    rival: Seat | undefined,
    takesTurns: boolean,
  ) {
    this.arms = new Arms(seats);
    this.paws = Array.from({ length: seats }, (_, seat) => {
      const fromTheFront = {
        home: [pawX(seat, seats), HOME.y, HOME.z] as Vec3,
        elbow: [pawX(seat, seats), 0, ELBOW_Z] as Vec3,
        shoulder: [pawX(seat, seats), HOME.y + 1, SHOULDER_Z] as Vec3,
      };
      const { home, elbow, shoulder } = seat === rival ? RIVAL : takesTurns ? FROM_THE_SIDE : fromTheFront;
      return {
        home,
        position: [...home],
        elbow,
        shoulder,
        twitch: 0,
        grip: 0,
        shown: 0,
        leg: { from: home, target: () => home, start: 0, seconds: 0, height: 0 },
        jolt: { at: -Infinity, side: 0 },
        carry: null,
        gripping: createTween(),
        entering: createTween(),
      };
    });
  }

  get poses(): readonly PawPose[] {
    return this.paws;
  }

  homeOf(seat: Seat): Vec3 {
    return this.paws[seat].home;
  }

  /** The paw catches up with `target` in so many seconds, and then stays on it. */
  follow(seat: Seat, target: () => Vec3, seconds: number, grip = 0): void {
    const paw = this.paws[seat];
    const { time } = this.timeline;
    const from = this.onLeg(paw);
    const [x, , z] = target();
    const height = Math.min(1.3, 0.2 * Math.hypot(x - from[0], z - from[2]));
    paw.leg = { from, target, start: time, seconds, height };
    paw.gripping.to(grip, time, Math.max(0.08, seconds));
  }

  goHome(seat: Seat): void {
    this.follow(seat, () => this.paws[seat].home, RETURN_SECONDS);
  }

  /** Knocks the paw back, and to the left or right as `side` is -1 or 1. */
  jolt(seat: Seat, side: number): void {
    this.paws[seat].jolt = { at: this.timeline.time, side };
  }

  /** Goes for a die, and holds it between two times. `dieAt` says where the die is at any time. */
  carry(seat: Seat, carry: Paw['carry']): void {
    this.paws[seat].carry = carry;
  }

  show(seat: Seat, shown: boolean): void {
    this.paws[seat].entering.to(shown ? 1 : 0, this.timeline.time, 0.25);
  }

  /** Poses every paw for this moment, and returns whether any is still moving. */
  pose(): boolean {
    const { time } = this.timeline;
    for (const paw of this.paws) {
      const { carry } = paw;
      const carrying = carry
        ? smooth(
            shareOf(time, carry.from - FETCH_SECONDS, FETCH_SECONDS) -
              shareOf(time, carry.until, FETCH_SECONDS),
          )
        : 0;
      const free = this.onLeg(paw);
      const [x, y, z] = carry
        ? mixPoints(free, holding(carry.dieAt(Math.min(time, carry.until))), carrying)
        : free;
      const age = shareOf(time, paw.jolt.at, JOLT_SECONDS);
      const kick = 2.6 * Math.sqrt(age) * (1 - age);
      paw.position = [x + 0.9 * kick * paw.jolt.side, y + 0.5 * kick, z + 0.7 * kick];
      paw.twitch = 0.5 * kick * Math.sin(age * 20);
      paw.grip = Math.max(carrying, paw.gripping.at(time) * (1 - kick));
      paw.shown = Math.max(Math.min(1, 1.5 * carrying), paw.entering.at(time));
    }
    const settling = this.arms.pose(this.paws, time);
    return (
      settling ||
      this.paws.some(
        ({ leg, jolt, entering, carry }) =>
          Math.max(
            leg.start + leg.seconds,
            jolt.at + JOLT_SECONDS,
            entering.endsAt,
            carry ? carry.until + FETCH_SECONDS : 0,
          ) > time,
      )
    );
  }

  private onLeg({ leg }: Paw): Vec3 {
    const share = smooth(shareOf(this.timeline.time, leg.start, leg.seconds));
    const to = leg.target();
    const [x, , z] = mixPoints(leg.from, to, share);
    // It rises early and sinks late, to clear the lid's walls.
    const [, y] = mixPoints(leg.from, to, to[1] < leg.from[1] ? share ** 3 : 1 - (1 - share) ** 3);
    return [x, y + 4 * leg.height * share * (1 - share), z];
  }
}
