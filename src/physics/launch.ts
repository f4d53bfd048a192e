import { ARENAS, type Arena } from './arenas';
import { DIE_REACH } from './engine/bodies';
import type { RigidBody } from './engine/body';
import { between, clamp, mix, randomDirection } from './maths';
import { cos, sin, square } from './portable-math';
import type { Random } from './random';
import { GRAVITY } from './settings';
import type { ArenaId, Gesture, Vec3 } from './types';

export { spreadApart } from './spread';

const STEEPEST_DIVE = 12;
/** A die's centre should be this far below the rim when it reaches a wall. */
const RIM_CLEARANCE = 0.5;
/** Dice that meet above the rim any faster than this may knock each other over it. */
const HARDEST_MEETING = 12;
const HIGHEST_LOB = 36;
/** Radians a second. */
const SPIN = { tumble: [10, 14], roll: [4, 20], curve: 16 } as const;
/** Sideways acceleration in flight at full curve, as a fraction of the speed per second. */
const SWERVE = 1.6;

function runUp({ bounds }: Arena, x: number, z: number, dx: number, dz: number): number {
  const alongX = (dx > 0 ? bounds.maxX - x : x - bounds.minX) - DIE_REACH;
  const alongZ = (dz > 0 ? bounds.maxZ - z : z - bounds.minZ) - DIE_REACH;
  return Math.min(alongX / Math.abs(dx), alongZ / Math.abs(dz));
}

/** A throw at a near wall is aimed down, and slowed if it must be, so that it strikes below the rim. */
function keepLow(arena: Arena, height: number, room: number, speed: number): { speed: number; rise: number } {
  const drop = height - arena.rimY + RIM_CLEARANCE;
  const quickest = (Math.sqrt(square(STEEPEST_DIVE) + 2 * GRAVITY * drop) - STEEPEST_DIVE) / GRAVITY;
  const seconds = Math.max(quickest, room / speed);
  return { speed: Math.min(speed, room / quickest), rise: (GRAVITY * seconds) / 2 - drop / seconds };
}

/** Sets a die moving from where it is. Returns the sideways force that bends its flight. */
export function launch(die: RigidBody, gesture: Required<Gesture>, arenaId: ArenaId, random: Random): Vec3 {
  const arena = ARENAS[arenaId];
  const { heading, strength, curve } = gesture;
  const dx = sin(heading);
  const dz = -cos(heading);
  const { x, y, z } = die.position;
  const loft = arenaId === 'alley' ? gesture.loft : 0;
  const wanted = mix(arena.speed[0], arena.speed[1], strength) * (1 - 0.4 * loft);
  const low = keepLow(arena, y, runUp(arena, x, z, dx, dz), wanted);
  const speed = mix(low.speed, wanted, loft);
  const flick = mix(7, 2, strength);
  die.velocity.set(dx * speed, mix(clamp(low.rise, -STEEPEST_DIVE, flick), HIGHEST_LOB, loft), dz * speed);

  // Top spin from the fingers, side spin from the curve, and a random tumble.
  const roll = mix(SPIN.roll[0], SPIN.roll[1], strength);
  const tumble = between(random, SPIN.tumble[0], SPIN.tumble[1]);
  const [tx, ty, tz] = randomDirection(random);
  die.angularVelocity.set(
    dz * roll + tx * tumble,
    -curve * SPIN.curve + ty * tumble,
    -dx * roll + tz * tumble,
  );
  die.wakeUp();
  const swerve = curve * speed * SWERVE * die.mass;
  return [-dz * swerve, 0, dx * swerve];
}

/** Slows each pair of launched dice that would otherwise crash into each other before they are below the rim. */
export function softenMeetings(dice: readonly RigidBody[], { rimY }: Arena): void {
  for (const [index, a] of dice.entries()) {
    for (const b of dice.slice(index + 1)) {
      // Both fall alike, so each sees the other move in a straight line.
      const offset = b.position.vsub(a.position);
      const closing = a.velocity.vsub(b.velocity);
      const speed = closing.length();
      const nearestAt = offset.dot(closing) / square(speed);
      const miss = offset.addScaledVector(-nearestAt, closing).length();
      if (!(speed > HARDEST_MEETING && nearestAt > 0 && miss < 2 * DIE_REACH)) continue;
      const meetAt = nearestAt - Math.sqrt(4 * square(DIE_REACH) - square(miss)) / speed;
      if (a.position.y + a.velocity.y * meetAt - (GRAVITY * square(meetAt)) / 2 < rimY - 1) continue;
      for (const { velocity } of [a, b]) {
        velocity.x *= HARDEST_MEETING / speed;
        velocity.z *= HARDEST_MEETING / speed;
      }
    }
  }
}
