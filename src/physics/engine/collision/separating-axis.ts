import type { MovingBodies } from '../dynamics/moving-bodies';
import { FRAME, STATE } from '../layout';
import type { Pair } from './pairs';

const { AXES, CORE, ROUNDING, ORIGIN } = FRAME;
const { SPIN, STATE_SIZE } = STATE;
/** Boxes that will end the step farther apart than this need no contacts. */
const APART = 0.01;

/** A first guess at a separating axis: from the nearest point of b's bounds, or else from its centre. */
function guessAxis(pair: Pair): void {
  const a = pair.a.frame;
  const { frame: b, bounds } = pair.b;
  let x = a[0] - b[0];
  let y = a[1] - b[1];
  let z = a[2] - b[2];
  for (let k = 0, at = AXES; k < 3 && pair.bodyB.proxy < 0; k++, at += 3) {
    const along = Math.max(-bounds[k], Math.min(bounds[k], x * b[at] + y * b[at + 1] + z * b[at + 2]));
    x -= along * b[at];
    y -= along * b[at + 1];
    z -= along * b[at + 2];
  }
  const scale = 1 / (Math.sqrt(x * x + y * y + z * z) + 1e-9);
  pair.axisX = x * scale;
  pair.axisY = y * scale;
  pair.axisZ = z * scale;
}

/** Whether the axis that last separated two boxes will still do so after a step at the present velocities. */
export function staysApart(pair: Pair, { state, seconds }: MovingBodies): boolean {
  if (pair.axisX === 0 && pair.axisY === 0 && pair.axisZ === 0) guessAxis(pair);
  const a = pair.a.frame;
  const b = pair.b.frame;
  const { axisX: x, axisY: y, axisZ: z } = pair;
  const i = pair.bodyA.slot * STATE_SIZE;
  const j = pair.bodyB.slot * STATE_SIZE;
  // Turning the axis backward is the same as turning the box.
  const ax = x + (y * state[i + SPIN + 2] - z * state[i + SPIN + 1]) * seconds;
  const ay = y + (z * state[i + SPIN] - x * state[i + SPIN + 2]) * seconds;
  const az = z + (x * state[i + SPIN + 1] - y * state[i + SPIN]) * seconds;
  const bx = x + (y * state[j + SPIN + 2] - z * state[j + SPIN + 1]) * seconds;
  const by = y + (z * state[j + SPIN] - x * state[j + SPIN + 2]) * seconds;
  const bz = z + (x * state[j + SPIN + 1] - y * state[j + SPIN]) * seconds;
  const apart =
    (a[0] - b[ORIGIN] + (state[i] - state[j]) * seconds) * x +
    (a[1] - b[ORIGIN + 1] + (state[i + 1] - state[j + 1]) * seconds) * y +
    (a[2] - b[ORIGIN + 2] + (state[i + 2] - state[j + 2]) * seconds) * z -
    ((b[0] - b[ORIGIN]) * bx + (b[1] - b[ORIGIN + 1]) * by + (b[2] - b[ORIGIN + 2]) * bz) -
    a[CORE] * Math.abs(a[AXES] * ax + a[AXES + 1] * ay + a[AXES + 2] * az) -
    a[CORE + 1] * Math.abs(a[AXES + 3] * ax + a[AXES + 4] * ay + a[AXES + 5] * az) -
    a[CORE + 2] * Math.abs(a[AXES + 6] * ax + a[AXES + 7] * ay + a[AXES + 8] * az) -
    b[CORE] * Math.abs(b[AXES] * bx + b[AXES + 1] * by + b[AXES + 2] * bz) -
    b[CORE + 1] * Math.abs(b[AXES + 3] * bx + b[AXES + 4] * by + b[AXES + 5] * bz) -
    b[CORE + 2] * Math.abs(b[AXES + 6] * bx + b[AXES + 7] * by + b[AXES + 8] * bz);
  pair.clearance = apart - a[ROUNDING] - b[ROUNDING];
  return pair.clearance > APART;
}
