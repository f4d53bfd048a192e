/** Judges and scores the trick shots. */
import type { RigidBody } from '../../physics/engine/body';
import { ALLEY, CAN } from '../../physics/measures';
import type { Impact, Vec3 } from '../../physics/types';
import { TIN_STACK } from './measures';
import type { Bucket } from './toys/bucket';
import type { DiceSet } from './toys/dice';
import type { Dumpster } from './toys/dumpster';
import type { Tins } from './toys/tins';
import { TRICK_POINTS, type Trick, type TrickScore } from './trick-points';

/** Anything shorter is a drop, not a shot. */
const SHORTEST_SHOT = 6;
const LOWEST_TOWER = 3;
const REBOUND_SPEED = 6;

interface Toys {
  dice: DiceSet;
  dumpster: Dumpster;
  bucket: Bucket;
  tins: Tins;
}

interface Shot {
  from: Vec3;
  offWall: boolean;
  /** The target over which it was let go, which it can't then score on. */
  began: Trick | undefined;
}

const across = (a: Vec3, b: Vec3): number => Math.hypot(a[0] - b[0], a[2] - b[2]);

export class TrickJudge {
  private readonly shots = new Map<RigidBody, Shot>();
  /** How far from the whole pyramid the nearest shot was let go. */
  private tinRange: number | null = null;
  private onLid: RigidBody[] = [];
  private placed: RigidBody | undefined;

  constructor(private readonly toys: Toys) {}

  flung(dice: readonly RigidBody[]): void {
    for (const die of dice) {
      const from = die.pose.position;
      this.shots.set(die, { from, offWall: false, began: this.targetOf(die) });
      if (this.tinRange === null && this.toys.tins.fallen > 0) continue;
      this.tinRange = Math.min(this.tinRange ?? Infinity, across(from, [TIN_STACK.x, 0, TIN_STACK.z]));
    }
  }

  setDown(die: RigidBody | undefined): void {
    this.placed = die;
  }

  /** Call before the lid is moved. */
  lidTaken(): void {
    const { dice, dumpster } = this.toys;
    if (dumpster.lid.angle < 0.05) this.onLid = dice.all.filter((die) => dumpster.lidHolds(die));
  }

  /** Something other than the throw has had a part in where these dice end, or all dice if none is named. */
  spoil(dice?: readonly RigidBody[]): void {
    this.tinRange = null;
    for (const die of dice ?? [...this.shots.keys()]) this.shots.delete(die);
    this.onLid = this.onLid.filter((die) => !dice?.includes(die));
  }

  reset(): void {
    this.spoil();
    this.onLid = [];
    this.placed = undefined;
  }

  hear(impacts: readonly Impact[]): void {
    for (const [die, shot] of this.shots) {
      shot.offWall ||= impacts.some(
        ({ die: id, surface, speed, position: [x, , z] }) =>
          id === die.label &&
          surface === 'wall' &&
          speed > REBOUND_SPEED &&
          // Crates and the kerb sound like walls, but don't count as walls.
          Math.min(x - ALLEY.minX, ALLEY.maxX - x, z - ALLEY.minZ) < 0.6,
      );
    }
  }

  /** The best score for each trick that has been done. Call when everything has come to rest. */
  judge(): TrickScore[] {
    const { dumpster, tins } = this.toys;
    const best = new Map<Trick, number>();
    const award = (trick: Trick, amount: number): void => {
      const score = Math.round(amount * TRICK_POINTS[trick]);
      if (score > (best.get(trick) ?? 0)) best.set(trick, score);
    };
    for (const [die, { from, offWall, began }] of this.shots) {
      const length = across(from, die.pose.position);
      const target = this.targetOf(die);
      if (length < SHORTEST_SHOT) continue;
      if (offWall) award('off-the-wall', length);
      if (target && target !== began) award(target, offWall ? 2 * length : length);
    }
    if (this.tinRange !== null && this.tinRange >= SHORTEST_SHOT)
      award('tin-cans', tins.fallen * this.tinRange);
    award('slam-dunk', this.onLid.filter((die) => dumpster.holds(die)).length);
    const floors = this.placed ? this.towerUnder(this.placed) : 0;
    if (floors >= LOWEST_TOWER) award('tower', floors);
    const stillOnLid = dumpster.lid.angle > 0.05 && !dumpster.lid.isShut ? this.onLid : [];
    this.reset();
    this.onLid = stillOnLid;
    return [...best].map(([trick, score]) => ({ trick, score }));
  }

  private targetOf(die: RigidBody): Trick | undefined {
    const { bucket, dumpster } = this.toys;
    const [x, y, z] = die.pose.position;
    if (bucket.holds(die)) return 'into-the-bucket';
    if (dumpster.holds(die)) return 'into-the-dumpster';
    if (dumpster.lidHolds(die)) return 'onto-the-lid';
    return Math.hypot(x - CAN.x, z - CAN.z) < CAN.radius && y > CAN.floorY ? 'into-the-can' : undefined;
  }

  /** How many dice stand in a free column that ends with `top`. The dice of a heap have neighbours. */
  private towerUnder(top: RigidBody): number {
    const { all } = this.toys.dice;
    const at = top.pose.position;
    const near = all.filter((die) => die !== top && across(die.pose.position, at) < 1.3);
    if (near.some((die) => Math.abs(die.position.y - at[1]) < 0.6)) return 1;
    const below = near.find((die) => Math.abs(at[1] - die.position.y - 1) < 0.08);
    return 1 + (below ? this.towerUnder(below) : 0);
  }
}
