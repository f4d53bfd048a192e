import { Quaternion, Vec3 as Vector } from 'cannon-es';
import type { RigidBody } from '../../../physics/engine/body';
import type { DiceWorld } from '../../../physics/engine/world';
import { topFace } from '../../../physics/faces';
import { between, clamp, distance, randomDirection } from '../../../physics/maths';
import { ALLEY, DIE, FACE_NORMALS } from '../../../physics/measures';
import type { Random } from '../../../physics/random';
import { STEP } from '../../../physics/settings';
import type { Pose, Quat, Vec3 } from '../../../physics/types';
import { HAND_REACH, TIN } from '../measures';
import type { Ray } from '../protocol';
import { isDie } from './dice';
import { type Bounds, covers, heightAlong, hoverPoint } from './obstacles';

const HANDFUL = 12;
/** The gap between what is carried and whatever is under it. */
const HOVER = 1.25;
/** A die that is set down this near to the top of another is centred on it. */
const STACKING_REACH = 0.7;
const LOWERING_SPEED = 9;
const GIVE_UP_SECONDS = 0.9;
const RATTLE = { seconds: 0.9, rate: 30, reach: 1.3 };
const STEPS_BETWEEN_LOOKS = 3;
const STEADY = { speed: 0.4, steps: 40 };

/** Where the dice of a handful lie in the hand: one in the middle, six around it, and five on top. */
const NESTS: Vec3[] = Array.from({ length: HANDFUL }, (_, index) => {
  const [radius, y, angle] = index < 7 ? [index && 1.58, 0, index * 1.047] : [1.36, 1.5, index * 1.257];
  return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
});

interface Held {
  body: RigidBody;
  home: Pose;
  upright: Quat;
  wobble: Vec3;
}

const halfHeight = (body: RigidBody): number => (isDie(body) ? DIE.side : TIN.height) / 2;

/** The smallest turn that stands a body level. */
function levelled(body: RigidBody): Quat {
  const [x, y, z] = FACE_NORMALS[isDie(body) ? topFace(body.pose.rotation).face - 1 : 0];
  const top = body.vectorToWorldFrame(new Vector(x, y, z));
  return new Quaternion().setFromVectors(top, Vector.UNIT_Y).mult(body.quaternion).toArray();
}

/** The player's hand. It pulls what it holds with a limited force, so nothing passes through anything. */
export class Hand {
  /** The point of the alley under it. */
  spot: Vec3 = [0, 0, 11];
  private held: Held[] = [];
  private ray: Ray = { origin: [0, 40, 11], direction: [0, -1, 0] };
  private target: Vec3 = [0, 0, 11];
  private obstacles: Bounds[] = [];
  /** While it sets things down, the pose in which each is to be left. */
  private placing: { poses: Pose[]; secondsLeft: number } | null = null;
  private rattleLeft = 0;
  private agitation = 0;
  private steps = 0;
  private steadySteps = 0;

  constructor(
    private readonly world: DiceWorld,
    private readonly random: Random,
    private readonly findObstacles: (ignore: (body: RigidBody) => boolean) => Bounds[],
  ) {}

  get bodies(): RigidBody[] {
    return this.held.map(({ body }) => body);
  }

  /** How many things it holds and is not setting down. */
  get count(): number {
    return this.placing ? 0 : this.held.length;
  }

  /** The height from which it took the first thing that it holds. */
  get pickedUpAt(): number {
    return this.held[0]?.home.position[1] ?? 0;
  }

  /** Whether what it holds has stopped moving. */
  get isSteady(): boolean {
    return this.steadySteps > STEADY.steps && !this.placing && this.rattleLeft <= 0;
  }

  holds(body: RigidBody): boolean {
    return this.held.some((each) => each.body === body);
  }

  moveTo(ray: Ray): void {
    this.ray = ray;
    this.steadySteps = 0;
    if (this.held.length === 0) this.lookAround();
  }

  grab(bodies: readonly RigidBody[]): void {
    if (this.placing) this.open();
    this.steadySteps = 0;
    for (const body of bodies.slice(0, HANDFUL - this.held.length)) {
      this.held.push({ body, home: body.pose, upright: levelled(body), wobble: [0, 0, 0] });
    }
    this.lookAround();
  }

  rattle(): void {
    if (this.rattleLeft <= 0) this.rattleLeft = RATTLE.seconds;
  }

  /** Lets go with this velocity and a tumble. */
  fling([x, y, z]: Vec3): void {
    const { random } = this;
    const scatter = this.held.length > 1 ? 2 + Math.hypot(x, z) * 0.06 : 0;
    for (const { body } of this.held) {
      const [a, b, c] = randomDirection(random);
      const tumble = between(random, 11, 17);
      body.velocity.set(x + c * scatter, y + a * scatter, z + b * scatter);
      body.angularVelocity.set(a * tumble + z * 0.25, b * tumble, c * tumble - x * 0.25);
    }
    this.open();
  }

  /** Lowers a single thing onto whatever is under it. A handful is dropped. */
  setDown(): void {
    if (this.held.length !== 1) {
      this.fling([0, 0, 0]);
      return;
    }
    const [{ body, upright }] = this.held;
    const at: Vec3 = [...this.target];
    const base = this.obstacles
      .map(({ min, max }): Vec3 => [(min[0] + max[0]) / 2, max[1], (min[2] + max[2]) / 2])
      .find((top) => distance(top, this.spot) < STACKING_REACH);
    if (base) [at[0], at[2]] = [base[0], base[2]];
    at[1] = heightAlong(at, at, this.obstacles, 0.4) + halfHeight(body) + 0.01;
    this.placing = { poses: [{ position: at, rotation: upright }], secondsLeft: GIVE_UP_SECONDS };
  }

  /** Returns everything to where it was picked up. */
  putBack(): void {
    this.placing = { poses: this.held.map(({ home }) => home), secondsLeft: GIVE_UP_SECONDS };
  }

  open(): void {
    for (const { body } of this.held) this.world.release(body);
    this.held = [];
    this.placing = null;
    this.rattleLeft = this.agitation = 0;
  }

  step(): void {
    if (this.held.length === 0) return;
    const isSlow = this.held.every(({ body }) => body.velocity.length() < STEADY.speed);
    this.steadySteps = isSlow ? this.steadySteps + 1 : 0;
    if (this.placing) this.place(this.placing);
    else this.carry();
  }

  private lookAround(): void {
    const half = Math.max(0.5, ...this.bodies.map(halfHeight));
    const radius = this.held.length > 1 ? 2.3 : half + 0.3;
    this.obstacles = this.findObstacles((body) => this.holds(body));
    const [x, y, z] = hoverPoint(this.ray, this.obstacles, radius, half + HOVER);
    const before = this.target;
    this.target = [
      clamp(x, ALLEY.minX + radius, ALLEY.maxX - radius),
      y,
      clamp(z, ALLEY.minZ + radius, HAND_REACH.maxZ),
    ];
    this.spot = [this.target[0], heightAlong(this.target, this.target, this.obstacles, 0.4), this.target[2]];
    const speed = distance(before, this.target) / (STEPS_BETWEEN_LOOKS * STEP);
    this.agitation += ((this.rattleLeft > 0 ? 1 : Math.min(1, speed / 30)) - this.agitation) * 0.25;
  }

  private carry(): void {
    const { random, held } = this;
    const looks = this.steps++ % STEPS_BETWEEN_LOOKS === 0;
    if (looks) this.lookAround();
    const sway = this.rattleLeft > 0 ? Math.sin(this.rattleLeft * RATTLE.rate) * RATTLE.reach : 0;
    this.rattleLeft -= STEP;
    held.forEach((each, index) => {
      const { body, upright } = each;
      // Loose in the hand, shaken dice knock against each other and turn over.
      if (held.length > 1 && random() < 0.12) {
        each.wobble = randomDirection(random).map((part) => part * this.agitation * 0.8) as Vec3;
        body.angularVelocity.addScaledVector(14, new Vector(...each.wobble), body.angularVelocity);
      }
      const goal = this.target.map((part, axis) => part + NESTS[index][axis] + each.wobble[axis]) as Vec3;
      goal[0] += sway;
      this.world.drag(body, this.overObstacles(body, goal), held.length > 1 ? undefined : upright);
    });
  }

  /** The point to pull toward: the goal, or first upward if something is in the way. */
  private overObstacles(body: RigidBody, goal: Vec3): Vec3 {
    const at = body.pose.position;
    const clear = heightAlong(at, goal, this.obstacles, halfHeight(body) + 0.1) + halfHeight(body) + 0.2;
    // What lies under something, as between the dumpster's wheels, is drawn out toward the viewer.
    const isCovered = this.obstacles.some((bounds) => covers(bounds, at));
    if (isCovered) return [at[0], at[1] + 0.2, at[2] + 0.6];
    const share = at[1] < clear - 0.1 ? 0.03 / Math.max(1, distance(at, goal)) : 1;
    return [at[0] + (goal[0] - at[0]) * share, Math.max(goal[1], clear), at[2] + (goal[2] - at[2]) * share];
  }

  private place(placing: { poses: Pose[]; secondsLeft: number }): void {
    placing.secondsLeft -= STEP;
    let arrived = true;
    this.held.forEach(({ body }, index) => {
      const { position, rotation } = placing.poses[index];
      const at = body.pose.position;
      const aside = Math.hypot(at[0] - position[0], at[2] - position[2]);
      const lowered: Vec3 = [position[0], Math.max(position[1], at[1] - LOWERING_SPEED / 40), position[2]];
      this.world.drag(body, aside > 0.5 ? this.overObstacles(body, lowered) : lowered, rotation);
      arrived &&= distance(at, position) < 0.02;
    });
    if (!arrived && placing.secondsLeft > 0) return;
    for (const { body } of this.held) {
      body.velocity.setZero();
      body.angularVelocity.setZero();
    }
    this.open();
  }
}
