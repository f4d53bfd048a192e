/** What the hand picks up, and how it lets go. */
import type { RigidBody } from '../../physics/engine/body';
import { between, distance } from '../../physics/maths';
import { TRAY } from '../../physics/measures';
import { GRAVITY } from '../../physics/settings';
import type { Vec3 } from '../../physics/types';
import type { Spot } from './measures';
import type { Sandbox } from './sandbox';
import { isDie } from './toys/dice';
import { aimedVelocity, flickVelocity } from './toys/lob';
import { type Bounds, heightAlong } from './toys/obstacles';

const SCOOP_RADIUS = 8;
const TOSS = { height: 3, inward: 1.1 };
/** An aimed throw misses by up to this share of its length, so that a long shot is harder by keys too. */
const AIM_ERROR = 0.07;

function nearestFirst(bodies: readonly RigidBody[], point: Vec3): RigidBody[] {
  return bodies
    .map((body) => ({ body, gap: distance(body.pose.position, point) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ body }) => body);
}

/** Picks up the body with this id, or else the one nearest to the hand. A scoop takes its neighbours too. */
export function grab(sandbox: Sandbox, id: number | undefined, scoop: boolean): void {
  const { hand, dice, tins, dumpster } = sandbox;
  const reachable = dice.all.filter((die) => !(dumpster.lid.isShut && dumpster.holds(die)));
  const first =
    id === undefined
      ? nearestFirst(scoop ? reachable : [...reachable, ...tins.all.filter(isUnderHand)], hand.spot)[0]
      : [...dice.all, ...tins.all].find((body) => body.label === id);

  function isUnderHand(tin: RigidBody): boolean {
    return distance(tin.pose.position, hand.spot) < 2;
  }
  const isBeside = (die: RigidBody, other: RigidBody): boolean =>
    (die.position.distanceTo(other.position) < SCOOP_RADIUS || dumpster.lidHolds(other)) &&
    die.position.y > other.position.y - 1.2 &&
    dumpster.holds(die) === dumpster.holds(other) &&
    dumpster.lidHolds(die) === dumpster.lidHolds(other);

  if (first) {
    const neighbours =
      scoop && isDie(first) ? reachable.filter((die) => die !== first && isBeside(die, first)) : [];
    hand.grab([first, ...nearestFirst(neighbours, first.pose.position)]);
    sandbox.judge.spoil(hand.bodies);
    sandbox.isOffering = false;
  }
  sandbox.events.push({ type: 'grabbed', count: hand.count });
}

/** Returns the dice in the hand, which become the latest throw. */
export function letGo({ hand, dice, bucket }: Sandbox): RigidBody[] {
  const held = hand.bodies.filter(isDie);
  if (held.length > 0) dice.latest = new Set(held.map((die) => die.label));
  // What is let go could be aimed at dice that are still rolling.
  if (hand.count > 0) dice.disqualify((die) => !bucket.holds(die));
  return held;
}

export function flingByFlick(sandbox: Sandbox, velocity: Spot): void {
  const { hand, dumpster, judge } = sandbox;
  const [first] = hand.bodies;
  if (!first) return;
  // Within the lid or the bin, a flick is meant to stay there.
  const bins = dumpster.holds(first) || dumpster.lidHolds(first) ? [] : sandbox.binBounds;
  judge.flung(letGo(sandbox));
  hand.fling(flickVelocity(first.pose.position, velocity, bins));
}

/** Throws what is held up a little. In the lid it drifts toward the middle, or it could come down on the rim. */
export function toss(sandbox: Sandbox): void {
  const { hand, dumpster } = sandbox;
  const [first] = hand.bodies;
  if (!first) return;
  const [x, y, z] = first.pose.position;
  const inward = dumpster.lidHolds(first) ? TOSS.inward : 0;
  const rise = Math.sqrt(2 * GRAVITY * Math.max(0.2, hand.pickedUpAt + TOSS.height - y));
  letGo(sandbox);
  hand.fling([((TRAY.minX + TRAY.maxX) / 2 - x) * inward, rise, ((TRAY.minZ + TRAY.maxZ) / 2 - z) * inward]);
}

/** Dice and cans are left out, so that a throw can be aimed through them. */
function fixedObstacles(sandbox: Sandbox): Bounds[] {
  return [...sandbox.obstacles(() => true), ...sandbox.bucketBounds];
}

export function setAim(sandbox: Sandbox, { x, z }: Spot): void {
  const at: Vec3 = [x, 0, z];
  sandbox.aimSpot = [x, heightAlong(at, at, fixedObstacles(sandbox), 0.1), z];
}

export function flingAtAim(sandbox: Sandbox): void {
  const { hand, judge, aimSpot, random } = sandbox;
  const [first] = hand.bodies;
  if (!first) return;
  const from = first.pose.position;
  const miss = (): number => between(random, -AIM_ERROR, AIM_ERROR) * distance(from, aimSpot);
  const to: Vec3 = [aimSpot[0] + miss(), aimSpot[1] + 0.8, aimSpot[2] + miss()];
  judge.flung(letGo(sandbox));
  hand.fling(aimedVelocity(from, to, fixedObstacles(sandbox)));
}
