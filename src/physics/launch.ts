import { ARENAS, type Area, type Arena, within } from './arenas';
import { DIE_REACH } from './engine/bodies';
import type { RigidBody } from './engine/body';
import { between, clamp, mix, randomDirection } from './maths';
import type { Random } from './random';
import { GRAVITY, MAX_DICE } from './settings';
import type { ArenaId, Gesture, Vec3 } from './types';

const SPACING = 2 * DIE_REACH + 0.05;
const STEEPEST_DIVE = 12;
/** A die's centre should be this far below the rim when it reaches a wall. */
const RIM_CLEARANCE = 0.5;
const HIGHEST_LOB = 36;
/** Radians a second. */
const SPIN = { tumble: [10, 14], roll: [4, 20], curve: 16 } as const;
/** Sideways acceleration in flight at full curve, as a fraction of the speed per second. */
const SWERVE = 1.6;

let offsets: Vec3[] | undefined;

/** Offsets around a point, nearest first, with sideways preferred to upward. */
function nearbyOffsets(): Vec3[] {
  if (offsets) return offsets;
  const found: Vec3[] = [];
  for (let y = 0; y < MAX_DICE / 8; y++) {
    for (let x = -6; x <= 6; x++)
      for (let z = -5; z <= 5; z++) found.push([x * SPACING, y * SPACING, z * SPACING]);
  }
  const cost = ([x, y, z]: Vec3): number => x * x + 9 * y * y + 1.1 * z * z;
  offsets = found.sort((a, b) => cost(a) - cost(b));
  return offsets;
}

function isFree(x: number, y: number, z: number, taken: Vec3[]): boolean {
  for (const other of taken) {
    const dx = other[0] - x;
    const dy = other[1] - y;
    const dz = other[2] - z;
    if (dx * dx + dy * dy + dz * dz < 4 * DIE_REACH * DIE_REACH) return false;
  }
  return true;
}

/** The nearest position to `point`, inside `reach`, at which a die touches none of the `taken` ones. */
function freePlace([x, y, z]: Vec3, taken: Vec3[], reach: Area): Vec3 {
  if (isFree(x, y, z, taken)) return [x, y, z];
  const offset = nearbyOffsets().find(
    (by) => within(reach, x + by[0], z + by[2]) && isFree(x + by[0], y + by[1], z + by[2], taken),
  );
  if (offset) return [x + offset[0], y + offset[1], z + offset[2]];
  return [x, Math.max(...taken.map((other) => other[1])) + SPACING, z];
}

export function spreadApart(points: Vec3[], reach: Area): Vec3[] {
  const taken: Vec3[] = [];
  for (const point of points) taken.push(freePlace(point, taken, reach));
  return taken;
}

function runUp({ bounds }: Arena, x: number, z: number, dx: number, dz: number): number {
  const alongX = (dx > 0 ? bounds.maxX - x : x - bounds.minX) - DIE_REACH;
  const alongZ = (dz > 0 ? bounds.maxZ - z : z - bounds.minZ) - DIE_REACH;
  return Math.min(alongX / Math.abs(dx), alongZ / Math.abs(dz));
}

/** A throw at a near wall is aimed down, and slowed if it must be, so that it strikes below the rim. */
function keepLow(arena: Arena, height: number, room: number, speed: number): { speed: number; rise: number } {
  const drop = height - arena.rimY + RIM_CLEARANCE;
  const quickest = (Math.sqrt(STEEPEST_DIVE ** 2 + 2 * GRAVITY * drop) - STEEPEST_DIVE) / GRAVITY;
  const seconds = Math.max(quickest, room / speed);
  return { speed: Math.min(speed, room / quickest), rise: (GRAVITY * seconds) / 2 - drop / seconds };
}

/** Sets a die moving from where it is. Returns the sideways force that bends its flight. */
export function launch(die: RigidBody, gesture: Required<Gesture>, arenaId: ArenaId, random: Random): Vec3 {
  const arena = ARENAS[arenaId];
  const { heading, strength, curve } = gesture;
  const dx = Math.sin(heading);
  const dz = -Math.cos(heading);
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
