import { integers } from '../buffers';
import { CONTACT_FIELDS, STATE } from '../layout';

const { SPIN, INV_MASS, INV_INERTIA, CHANGED_AT, TOLERANCE } = STATE;
const { ARM_A, ARM_B, TARGET, NORMAL_MASS, NORMAL_IMPULSE, FRICTION_IMPULSE, RESPONSE } = CONTACT_FIELDS;
const { TANGENT_MASS, FRICTION } = CONTACT_FIELDS;

/** A list of contacts. Each row holds the offsets of a contact and of its bodies' states, and its pair. */
export class ContactList {
  readonly rows = integers(0);
  /** Four times the number of rows. */
  end = 0;

  push(contact: number, a: number, b: number, pair: number): void {
    const { end } = this;
    const { rows } = this;
    rows[end] = contact;
    rows[end + 1] = a;
    rows[end + 2] = b;
    rows[end + 3] = pair;
    this.end = end + 4;
  }
}

/** Applies the impulses with which the last step ended. */
export function warmStart({ rows, end }: ContactList, contacts: number[], state: number[]): void {
  for (let row = 0; row < end; row += 4) {
    const at = rows[row];
    const push = contacts[at + NORMAL_IMPULSE];
    if (push === 0) continue;
    const x = contacts[at] * push + contacts[at + FRICTION_IMPULSE];
    const y = contacts[at + 1] * push + contacts[at + FRICTION_IMPULSE + 1];
    const z = contacts[at + 2] * push + contacts[at + FRICTION_IMPULSE + 2];
    // Body a takes the impulse, and body b its opposite: 1 - 2 * side is 1 and then -1.
    for (let side = 0; side < 2; side++) {
      const body = rows[row + 1 + side];
      const arm = at + ARM_A + 3 * side;
      const move = (1 - 2 * side) * state[body + INV_MASS];
      const turn = (1 - 2 * side) * state[body + INV_INERTIA];
      const rx = contacts[arm];
      const ry = contacts[arm + 1];
      const rz = contacts[arm + 2];
      state[body] += x * move;
      state[body + 1] += y * move;
      state[body + 2] += z * move;
      state[body + SPIN] += (ry * z - rz * y) * turn;
      state[body + SPIN + 1] += (rz * x - rx * z) * turn;
      state[body + SPIN + 2] += (rx * y - ry * x) * turn;
    }
  }
}

/**
 * One Gauss-Seidel sweep: it solves each contact in turn, as if it were the only one. Returns how many it solved.
 * The vectors are written out by component, as this is the engine's hottest loop.
 */
export function relax(
  { rows, end }: ContactList,
  contacts: number[],
  state: number[],
  sweep: number,
): number {
  let solved = 0;
  for (let row = 0; row < end; row += 4) {
    const at = rows[row];
    const a = rows[row + 1];
    const b = rows[row + 2];
    // 1. Skip the contact if neither body has changed since the sweep before.
    if (state[a + CHANGED_AT] < sweep - 1 && state[b + CHANGED_AT] < sweep - 1) continue;
    solved++;

    // 2. Relative velocity at the point: each body's velocity, plus its spin crossed with its arm.
    const nx = contacts[at];
    const ny = contacts[at + 1];
    const nz = contacts[at + 2];
    const ax = contacts[at + ARM_A];
    const ay = contacts[at + ARM_A + 1];
    const az = contacts[at + ARM_A + 2];
    const bx = contacts[at + ARM_B];
    const by = contacts[at + ARM_B + 1];
    const bz = contacts[at + ARM_B + 2];
    const wax = state[a + SPIN];
    const way = state[a + SPIN + 1];
    const waz = state[a + SPIN + 2];
    const wbx = state[b + SPIN];
    const wby = state[b + SPIN + 1];
    const wbz = state[b + SPIN + 2];
    let vx = state[a] - state[b] + (way * az - waz * ay) - (wby * bz - wbz * by);
    let vy = state[a + 1] - state[b + 1] + (waz * ax - wax * az) - (wbz * bx - wbx * bz);
    let vz = state[a + 2] - state[b + 2] + (wax * ay - way * ax) - (wbx * by - wby * bx);

    // 3. Normal impulse: what brings the separating speed to its target. The total may only push, so it is
    // clamped at zero. (x + |x|) / 2 does that without a branch, which would often be mispredicted.
    const pushed = contacts[at + NORMAL_IMPULSE];
    const wanted =
      pushed + (contacts[at + TARGET] - vx * nx - vy * ny - vz * nz) * contacts[at + NORMAL_MASS];
    const push = 0.5 * (wanted + Math.abs(wanted));
    if (push + pushed === 0) continue;

    // 4. Update the relative velocity for that impulse, so that friction works on what is left.
    const more = push - pushed;
    vx += contacts[at + RESPONSE] * more;
    vy += contacts[at + RESPONSE + 1] * more;
    vz += contacts[at + RESPONSE + 2] * more;

    // 5. Friction impulse: what would stop the sliding, kept in the plane of the contact.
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

    // 6. Coulomb's limit: friction is at most the coefficient times the normal impulse. Past that, it slips.
    const grip = contacts[at + FRICTION] * push;
    const needed = fx * fx + fy * fy + fz * fz;
    if (needed > grip * grip) {
      const slip = grip / Math.sqrt(needed);
      fx *= slip;
      fy *= slip;
      fz *= slip;
    }

    // 7. Store the totals, for the next sweep and for the next step's warm start.
    contacts[at + NORMAL_IMPULSE] = push;
    contacts[at + FRICTION_IMPULSE] = fx;
    contacts[at + FRICTION_IMPULSE + 1] = fy;
    contacts[at + FRICTION_IMPULSE + 2] = fz;

    // 8. Apply the change to a, and its opposite to b. A body that it changes enough is marked for step 1.
    const x = nx * more + fx - oldX;
    const y = ny * more + fy - oldY;
    const z = nz * more + fz - oldZ;
    const moveA = state[a + INV_MASS];
    const turnA = state[a + INV_INERTIA];
    state[a] += x * moveA;
    state[a + 1] += y * moveA;
    state[a + 2] += z * moveA;
    state[a + SPIN] = wax + (ay * z - az * y) * turnA;
    state[a + SPIN + 1] = way + (az * x - ax * z) * turnA;
    state[a + SPIN + 2] = waz + (ax * y - ay * x) * turnA;
    const size = x * x + y * y + z * z;
    if (size > state[a + TOLERANCE] && moveA > 0) state[a + CHANGED_AT] = sweep;
    const moveB = state[b + INV_MASS];
    if (moveB === 0) continue;
    const turnB = state[b + INV_INERTIA];
    state[b] -= x * moveB;
    state[b + 1] -= y * moveB;
    state[b + 2] -= z * moveB;
    state[b + SPIN] = wbx - (by * z - bz * y) * turnB;
    state[b + SPIN + 1] = wby - (bz * x - bx * z) * turnB;
    state[b + SPIN + 2] = wbz - (bx * y - by * x) * turnB;
    if (size > state[b + TOLERANCE]) state[b + CHANGED_AT] = sweep;
  }
  return solved;
}
