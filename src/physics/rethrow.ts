import { Quaternion } from 'cannon-es';
import { type Arena, inset, within } from './arenas';
import type { RigidBody } from './engine/body';
import { spreadApart } from './launch';
import { between, distance, mix, randomRotation, smoothstep } from './maths';
import { HINGE } from './measures';
import type { Random } from './random';
import { STEP } from './settings';
import type { Gesture, Vec3 } from './types';

export const LIFT_SECONDS = 0.6;
const LIFT_STEPS = Math.round(LIFT_SECONDS / STEP);
const SPOTS_TRIED = 16;
const OVER_SCENERY = HINGE.y + 2;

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
    to: spots[index],
    // A die far outside the hand's reach may have to pass over a bin on its way back.
    top: Math.max(
      spots[index][1],
      within(inset(arena.reach, -2), die.position.x, die.position.z) ? 0 : OVER_SCENERY,
    ),
    fromTurn: die.quaternion.clone(),
    toTurn: new Quaternion(...randomRotation(random)),
  }));
  for (let step = 1; step <= LIFT_STEPS; step++) {
    const share = step / LIFT_STEPS;
    // Up first, then across, to clear the dice that stay.
    const up = smoothstep(share / 0.45);
    const across = smoothstep((share - 0.25) / 0.7);
    const down = smoothstep((share - 0.7) / 0.3);
    for (const { die, from, to, top, fromTurn, toTurn } of moves) {
      const y = mix(mix(from.y, top, up), to[1], down);
      die.position.set(mix(from.x, to[0], across), y, mix(from.z, to[2], across));
      fromTurn.slerp(toTurn, across, die.quaternion);
    }
    yield;
  }
}
