import { BOUNCE_SPEED } from '../settings';
import { withRoom } from './buffers';
import type { ImpactLog } from './impacts';
import { CONTACT_FIELDS, STATE } from './layout';
import type { MovingBodies } from './moving-bodies';
import type { Pair, PairCache } from './pairs';

const { SPIN, INV_MASS, INV_INERTIA, STATE_SIZE } = STATE;
const { ARM_A, ARM_B, TARGET, NORMAL_MASS, NORMAL_IMPULSE, FRICTION_IMPULSE, RESPONSE } = CONTACT_FIELDS;
const { TANGENT_MASS, FRICTION, GAP, APPROACH, CONTACT_SIZE } = CONTACT_FIELDS;

const SWEEPS = 12;
const BOUNCE_SWEEPS = 4;
/** A change of impulse below the square root of this doesn't make the neighbours solve again. */
const CONVERGED = 0.002 ** 2;
/** Each step corrects a share of any overlap deeper than the slop, but no faster than the speed. */
const OVERLAP_SLOP = 0.004;
const OVERLAP_SHARE = 0.25;
const OVERLAP_SPEED = 5;
/** A row of the work list: the start and end of a pair's contacts, then its two bodies' slots. */
const ROW_SIZE = 4;

/**
 * Sequential impulses with Coulomb friction, in two passes. Before the bodies move, `solve` limits each
 * closing speed to the gap, so nothing tunnels. Afterwards `bounce` adds restitution, and removes the
 * speed that corrected overlap. A sweep skips each pair whose bodies haven't changed since its last turn.
 */
export class ContactSolver {
  /** The first `count` are this step's pairs with contacts. */
  readonly pairs: Pair[] = [];
  count = 0;
  private rows = new Int32Array(16 * ROW_SIZE);
  /** For each slot, the turn in which its velocity last changed. */
  private changedAt = new Int32Array(16);

  constructor(
    private readonly cache: PairCache,
    private readonly bodies: MovingBodies,
  ) {}

  /** Adds a pair to this step. It must be called before gravity is applied, to measure closing speeds. */
  add(pair: Pair): void {
    const row = this.count * ROW_SIZE;
    this.pairs[this.count++] = pair;
    if (row === this.rows.length) this.rows = withRoom(this.rows, row + ROW_SIZE);
    const { rows } = this;
    const { contacts } = this.cache;
    const { state, seconds } = this.bodies;
    const end = pair.offset + pair.count * CONTACT_SIZE;
    rows[row] = pair.offset;
    rows[row + 1] = end;
    rows[row + 2] = pair.bodyA.slot;
    rows[row + 3] = pair.bodyB.slot;
    const a = pair.bodyA.slot * STATE_SIZE;
    const b = pair.bodyB.slot * STATE_SIZE;
    const turnA = state[a + INV_INERTIA];
    const turnB = state[b + INV_INERTIA];
    const rate = 1 / seconds;
    for (let at = pair.offset; at < end; at += CONTACT_SIZE) {
      const nx = contacts[at];
      const ny = contacts[at + 1];
      const nz = contacts[at + 2];
      const ax = contacts[at + ARM_A];
      const ay = contacts[at + ARM_A + 1];
      const az = contacts[at + ARM_A + 2];
      const bx = contacts[at + ARM_B];
      const by = contacts[at + ARM_B + 1];
      const bz = contacts[at + ARM_B + 2];
      // The response in the direction that yields most. With one moment of inertia, it is this simple.
      const softest =
        state[a + INV_MASS] +
        state[b + INV_MASS] +
        turnA * (ax * ax + ay * ay + az * az) +
        turnB * (bx * bx + by * by + bz * bz);
      const leverA = turnA * (ax * nx + ay * ny + az * nz);
      const leverB = turnB * (bx * nx + by * ny + bz * nz);
      const kx = softest * nx - leverA * ax - leverB * bx;
      const ky = softest * ny - leverA * ay - leverB * by;
      const kz = softest * nz - leverA * az - leverB * bz;
      contacts[at + RESPONSE] = kx;
      contacts[at + RESPONSE + 1] = ky;
      contacts[at + RESPONSE + 2] = kz;
      contacts[at + NORMAL_MASS] = 1 / (kx * nx + ky * ny + kz * nz);
      contacts[at + TANGENT_MASS] = 1 / softest;
      contacts[at + FRICTION] = pair.friction;
      contacts[at + APPROACH] =
        nx * (state[b] - state[a]) +
        ny * (state[b + 1] - state[a + 1]) +
        nz * (state[b + 2] - state[a + 2]) +
        state[b + SPIN] * (by * nz - bz * ny) +
        state[b + SPIN + 1] * (bz * nx - bx * nz) +
        state[b + SPIN + 2] * (bx * ny - by * nx) -
        state[a + SPIN] * (ay * nz - az * ny) -
        state[a + SPIN + 1] * (az * nx - ax * nz) -
        state[a + SPIN + 2] * (ax * ny - ay * nx);
      const gap = contacts[at + GAP];
      const correction = (-gap - OVERLAP_SLOP) * OVERLAP_SHARE * rate;
      contacts[at + TARGET] =
        gap > 0 ? -gap * rate : correction < 0 ? 0 : Math.min(correction, OVERLAP_SPEED);
    }
  }

  solve(): void {
    this.changedAt = withRoom(this.changedAt, this.bodies.count + 1);
    this.warmStart();
    this.changedAt.fill(0);
    this.changedAt[0] = -1;
    this.iterate(SWEEPS);
  }

  bounce(impacts: ImpactLog): void {
    const { rows, changedAt, pairs } = this;
    const { contacts } = this.cache;
    changedAt.fill(-1);
    let any = false;
    for (let index = 0, row = 0; index < this.count; index++, row += ROW_SIZE) {
      let hardest = -1;
      let changed = false;
      for (let at = rows[row]; at < rows[row + 1]; at += CONTACT_SIZE) {
        if (contacts[at + TARGET] > 0) {
          contacts[at + TARGET] = 0;
          changed = true;
        }
        const approach = contacts[at + APPROACH];
        if (approach <= BOUNCE_SPEED || contacts[at + NORMAL_IMPULSE] === 0) continue;
        contacts[at + TARGET] = approach * pairs[index].restitution;
        changed = true;
        if (hardest < 0 || approach > contacts[hardest + APPROACH]) hardest = at;
      }
      if (hardest >= 0) impacts.add(pairs[index], contacts, hardest);
      if (changed) changedAt[rows[row + 2]] = 0;
      any ||= changed;
    }
    if (any) this.iterate(BOUNCE_SWEEPS);
    // A blow is over in one step, so its impulse would be a bad start for the next.
    for (let index = 0; index < impacts.count; index++) {
      const { offset, count } = impacts.pairs[index];
      for (let at = offset; at < offset + count * CONTACT_SIZE; at += CONTACT_SIZE) {
        if (contacts[at + APPROACH] <= BOUNCE_SPEED) continue;
        for (let k = 0; k < 4; k++) contacts[at + NORMAL_IMPULSE + k] = 0;
      }
    }
  }

  private warmStart(): void {
    const { rows } = this;
    const { contacts } = this.cache;
    const { state } = this.bodies;
    for (let row = 0; row < this.count * ROW_SIZE; row += ROW_SIZE) {
      const a = rows[row + 2] * STATE_SIZE;
      const b = rows[row + 3] * STATE_SIZE;
      for (let at = rows[row]; at < rows[row + 1]; at += CONTACT_SIZE) {
        const push = contacts[at + NORMAL_IMPULSE];
        if (push === 0) continue;
        const x = contacts[at] * push + contacts[at + FRICTION_IMPULSE];
        const y = contacts[at + 1] * push + contacts[at + FRICTION_IMPULSE + 1];
        const z = contacts[at + 2] * push + contacts[at + FRICTION_IMPULSE + 2];
        for (let side = 1, body = a, arm = at + ARM_A; side >= -1; side -= 2, body = b, arm = at + ARM_B) {
          const move = side * state[body + INV_MASS];
          const turn = side * state[body + INV_INERTIA];
          state[body] += x * move;
          state[body + 1] += y * move;
          state[body + 2] += z * move;
          state[body + SPIN] += (contacts[arm + 1] * z - contacts[arm + 2] * y) * turn;
          state[body + SPIN + 1] += (contacts[arm + 2] * x - contacts[arm] * z) * turn;
          state[body + SPIN + 2] += (contacts[arm] * y - contacts[arm + 1] * x) * turn;
        }
      }
    }
  }

  private iterate(sweeps: number): void {
    for (let sweep = 0; sweep < sweeps; sweep++) if (!this.sweep(sweep * this.count)) return;
  }

  /** One Gauss-Seidel sweep, whose first pair has turn `firstTurn`. Returns whether anything changed. */
  private sweep(firstTurn: number): boolean {
    const { rows, changedAt, count } = this;
    const { contacts } = this.cache;
    const { state } = this.bodies;
    let any = false;
    for (let index = 0; index < count; index++) {
      const row = index * ROW_SIZE;
      const slotA = rows[row + 2];
      const slotB = rows[row + 3];
      const lastTurn = firstTurn === 0 ? 0 : firstTurn + index - count + 1;
      if (changedAt[slotA] < lastTurn && changedAt[slotB] < lastTurn) continue;
      const a = slotA * STATE_SIZE;
      const b = slotB * STATE_SIZE;
      let changed = false;
      for (let at = rows[row], end = rows[row + 1]; at < end; at += CONTACT_SIZE) {
        const nx = contacts[at];
        const ny = contacts[at + 1];
        const nz = contacts[at + 2];
        const ax = contacts[at + ARM_A];
        const ay = contacts[at + ARM_A + 1];
        const az = contacts[at + ARM_A + 2];
        const bx = contacts[at + ARM_B];
        const by = contacts[at + ARM_B + 1];
        const bz = contacts[at + ARM_B + 2];
        const vax = state[a];
        const vay = state[a + 1];
        const vaz = state[a + 2];
        const wax = state[a + SPIN];
        const way = state[a + SPIN + 1];
        const waz = state[a + SPIN + 2];
        const vbx = state[b];
        const vby = state[b + 1];
        const vbz = state[b + 2];
        const wbx = state[b + SPIN];
        const wby = state[b + SPIN + 1];
        const wbz = state[b + SPIN + 2];
        let vx = vax - vbx + (way * az - waz * ay) - (wby * bz - wbz * by);
        let vy = vay - vby + (waz * ax - wax * az) - (wbz * bx - wbx * bz);
        let vz = vaz - vbz + (wax * ay - way * ax) - (wbx * by - wby * bx);

        const pushed = contacts[at + NORMAL_IMPULSE];
        const wanted =
          pushed + (contacts[at + TARGET] - vx * nx - vy * ny - vz * nz) * contacts[at + NORMAL_MASS];
        if (wanted <= 0 && pushed === 0) continue;
        const push = 0.5 * (wanted + Math.abs(wanted));
        const more = push - pushed;
        vx += contacts[at + RESPONSE] * more;
        vy += contacts[at + RESPONSE + 1] * more;
        vz += contacts[at + RESPONSE + 2] * more;

        const oldX = contacts[at + FRICTION_IMPULSE];
        const oldY = contacts[at + FRICTION_IMPULSE + 1];
        const oldZ = contacts[at + FRICTION_IMPULSE + 2];
        const tangentMass = contacts[at + TANGENT_MASS];
        let fx = oldX - vx * tangentMass;
        let fy = oldY - vy * tangentMass;
        let fz = oldZ - vz * tangentMass;
        const outOfPlane = fx * nx + fy * ny + fz * nz;
        fx -= outOfPlane * nx;
        fy -= outOfPlane * ny;
        fz -= outOfPlane * nz;
        const grip = contacts[at + FRICTION] * push;
        const needed = fx * fx + fy * fy + fz * fz;
        if (needed > grip * grip) {
          const slip = grip / Math.sqrt(needed);
          fx *= slip;
          fy *= slip;
          fz *= slip;
        }
        contacts[at + NORMAL_IMPULSE] = push;
        contacts[at + FRICTION_IMPULSE] = fx;
        contacts[at + FRICTION_IMPULSE + 1] = fy;
        contacts[at + FRICTION_IMPULSE + 2] = fz;

        const x = nx * more + fx - oldX;
        const y = ny * more + fy - oldY;
        const z = nz * more + fz - oldZ;
        if (x * x + y * y + z * z > CONVERGED) changed = true;
        const moveA = state[a + INV_MASS];
        const turnA = state[a + INV_INERTIA];
        state[a] = vax + x * moveA;
        state[a + 1] = vay + y * moveA;
        state[a + 2] = vaz + z * moveA;
        state[a + SPIN] = wax + (ay * z - az * y) * turnA;
        state[a + SPIN + 1] = way + (az * x - ax * z) * turnA;
        state[a + SPIN + 2] = waz + (ax * y - ay * x) * turnA;
        const moveB = state[b + INV_MASS];
        if (moveB === 0) continue;
        const turnB = state[b + INV_INERTIA];
        state[b] = vbx - x * moveB;
        state[b + 1] = vby - y * moveB;
        state[b + 2] = vbz - z * moveB;
        state[b + SPIN] = wbx - (by * z - bz * y) * turnB;
        state[b + SPIN + 1] = wby - (bz * x - bx * z) * turnB;
        state[b + SPIN + 2] = wbz - (bx * y - by * x) * turnB;
      }
      if (!changed) continue;
      any = true;
      changedAt[slotA] = firstTurn + index + 1;
      if (state[b + INV_MASS] > 0) changedAt[slotB] = firstTurn + index + 1;
    }
    return any;
  }
}
