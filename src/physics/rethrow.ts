import { Quaternion } from 'cannon-es';
import { type Arena, inset, within } from './arenas';
import type { RigidBody } from './engine/body';
import { spreadApart } from './launch';
import { between, distance, mix, randomRotation, smoothstep } from './maths';
import { DUMPSTER, HINGE, TRAY } from './measures';
import { slerp } from './portable-rotations';
import type { Random } from './random';
import { STEP } from './settings';
import type { Gesture, Vec3 } from './types';

/** From a rethrow's `time` until the die is let go. A paw can follow it by `poseAt`. */
export const LIFT_SECONDS = 0.8;
const LIFT_STEPS = Math.round(LIFT_SECONDS / STEP);
const SPOTS_TRIED = 16;
const OVER_SCENERY = HINGE.y + 2;
const COVERED = inset({ ...DUMPSTER, maxX: TRAY.maxX }, -1.5);

/** A gentle drop, so that the die stays in the clear spot that it was carried to. */
export function dropGesture(random: Random): Required<Gesture> {
  return { x: 0, z: 0, heading: between(random, -Math.PI, Math.PI), strength: 0.05, curve: 0, loft: 0 };
}

function clearestSpots(count: number, others: readonly RigidBody[], arena: Arena, random: Random): Vec3[] {
  const { minX, maxX, minZ, maxZ } = inset(arena.reach, 0.8);
  const taken = others.map((die): Vec3 => die.position.toArray());
  const spots = Array.from({ length: count }, () => {
    const tries = Array.from({ length: SPOTS_TRIED }, () => {
      const spot: Vec3 = [between(random, minX, maxX), arena.handY, between(random, minZ, maxZ)];
      return { spot, room: Math.min(...taken.map((other) => distance(spot, other))) };
    });
    const { spot } = tries.reduce((best, other) => (other.room > best.room ? other : best));
    taken.push([spot[0], arena.floorY + 0.5, spot[2]]);
    return spot;
  });
  return spreadApart(spots, arena.reach);
}

/** Where a die can rise from: where it lies, or the nearer side of the dumpster and lid that it is under. */
function inTheOpen({ position: { x, y, z } }: RigidBody): number {
  const roof = x < HINGE.x ? DUMPSTER.floorY : TRAY.floorY;
  return within(COVERED, x, z) && y < roof ? (z < 0 ? COVERED.minZ : COVERED.maxZ) : z;
}

/** Carries dice up to clear spots, turning each to a fresh random orientation. Yields after each frame. */
export function* lift(
  dice: RigidBody[],
  others: readonly RigidBody[],
  arena: Arena,
  random: Random,
): Generator<void> {
  const spots = clearestSpots(dice.length, others, arena, random);
  const moves = dice.map((die, index) => ({
    die,
    from: die.position.clone(),
    openZ: inTheOpen(die),
    to: spots[index],
    // A die outside the hand's reach may have to pass over a bin on its way back.
    top: Math.max(
      spots[index][1],
      within(inset(arena.reach, -1.2), die.position.x, die.position.z) ? 0 : OVER_SCENERY,
    ),
    fromTurn: die.quaternion.clone(),
    toTurn: new Quaternion(...randomRotation(random)),
  }));
  for (let step = 1; step <= LIFT_STEPS; step++) {
    const share = step / LIFT_STEPS;
    // Out from under anything, then up, then across, to clear the rims and the dice that stay.
    const out = smoothstep(share / 0.2);
    const up = smoothstep((share - 0.12) / 0.36);
    const across = smoothstep((share - 0.4) / 0.55);
    const down = smoothstep((share - 0.8) / 0.2);
    for (const { die, from, openZ, to, top, fromTurn, toTurn } of moves) {
      const y = mix(mix(from.y, top, up), to[1], down);
      die.position.set(mix(from.x, to[0], across), y, mix(mix(from.z, openZ, out), to[2], across));
      slerp(fromTurn, toTurn, across, die.quaternion);
    }
    yield;
  }
}
