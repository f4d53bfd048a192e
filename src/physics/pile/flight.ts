import { inset, within } from '../arenas';
import { DIE_REACH } from '../engine/bodies';
import { mix } from '../maths';
import { CAN, DUMPSTER, TRAY } from '../measures';
import { SHELF_DEPTH } from '../scenery/lid';
import { GRAVITY, STEP } from '../settings';
import type { Vec3 } from '../types';
import { BINS } from './bins';

/** An arc to a bin's opening. Its height follows gravity, and its horizontal path is steered. */
export interface Flight {
  from: Vec3;
  to: Vec3;
  steps: number;
  /** Steps spent going straight up, to get out from behind a rim. */
  delay: number;
}

/** The horizontal speed at the end: enough to reach a wall, too little to bounce back out. */
const FINAL_SPEED = 11;
const SHORTEST = Math.round(0.4 / STEP);
const LONGEST = Math.round(1.2 / STEP);
const LID_OUTLINE = inset({ ...TRAY, minZ: TRAY.minZ - SHELF_DEPTH }, -TRAY.wall - DIE_REACH);
const TRAY_WELL = inset(TRAY, DIE_REACH);

export function flightPoint({ from, to, steps, delay }: Flight, step: number): Vec3 {
  const t = Math.max(0, (step - delay) / (steps - delay));
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  const endSlope = Math.min(1, (FINAL_SPEED * (steps - delay) * STEP) / length);
  const startSlope = delay > 0 ? 0 : 2 - endSlope;
  const across = t * t * (3 - 2 * t) + t * (1 - t) * (startSlope * (1 - t) - endSlope * t);
  const arch = (GRAVITY * step * (steps - step) * STEP * STEP) / 2;
  return [mix(from[0], to[0], across), mix(from[1], to[1], step / steps) + arch, mix(from[2], to[2], across)];
}

/** The height of whatever a die's centre would have to clear here. */
function obstacleHeight(x: number, z: number): number {
  if (within(TRAY_WELL, x, z)) return 0;
  // Dice in the slots stand above the lid.
  if (within(LID_OUTLINE, x, z)) return TRAY.topY + (z < TRAY.minZ ? 0.7 : 0);
  if (BINS[0].holds(x, z, -DUMPSTER.wall - DIE_REACH)) return DUMPSTER.topY;
  if (BINS[1].holds(x, z, -CAN.wall - DIE_REACH)) return CAN.topY;
  return 0;
}

function clears(flight: Flight): boolean {
  for (let step = flight.delay + 1; step < flight.steps; step++) {
    const [x, y, z] = flightPoint(flight, step);
    const hasLeft = Math.hypot(x - flight.from[0], z - flight.from[2]) > 0.1;
    if (hasLeft && y < obstacleHeight(x, z) + DIE_REACH) return false;
  }
  return true;
}

/** The quickest arc that clears every rim on the way and arrives falling. */
export function planFlight(from: Vec3, to: Vec3): Flight {
  const climb = Math.sqrt((2 * Math.max(0, to[1] - from[1])) / GRAVITY);
  const journey = Math.hypot(to[0] - from[0], to[2] - from[2]) / 50;
  const first = Math.max(SHORTEST, Math.round(Math.max(climb + 0.2, journey) / STEP));
  for (let steps = first; steps < LONGEST; steps += 4) {
    for (let delay = 0; delay < steps * 0.4; delay += 3) {
      const flight = { from, to, steps, delay };
      if (clears(flight)) return flight;
    }
  }
  return { from, to, steps: LONGEST, delay: LONGEST / 4 };
}
