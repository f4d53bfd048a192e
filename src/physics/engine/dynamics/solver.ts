import { BOUNCE_SPEED } from '../../settings';
import type { Pair, PairCache } from '../collision/pairs';
import { CONTACT_FIELDS, STATE } from '../layout';
import type { ImpactLog } from './impacts';
import { ContactList, relax, warmStart } from './impulses';
import type { MovingBodies } from './moving-bodies';

const { SPIN, INV_MASS, INV_INERTIA, CHANGED_AT, INITIAL, DEVIATION, STATE_SIZE } = STATE;
const { ARM_A, ARM_B, TARGET, NORMAL_MASS, NORMAL_IMPULSE, RESPONSE } = CONTACT_FIELDS;
const { TANGENT_MASS, FRICTION, GAP, APPROACH, CLOSING, CONTACT_SIZE } = CONTACT_FIELDS;

/** How long to iterate: until the work of `fullSweeps` over every contact is done, or for `limit` sweeps. */
interface Effort {
  fullSweeps: number;
  limit: number;
}

const ESTIMATE: Effort = { fullSweeps: 2, limit: 4 };
const REFINE: Effort = { fullSweeps: 2, limit: 8 };
const BOUNCE: Effort = { fullSweeps: 1, limit: 4 };
/** Every world may do the work of this many more contacts, which lets a small one converge. */
const SPARE_CONTACTS = 50;
/** A contact is solved if its gap would end the step narrower than this. The rest are only watched. */
const NEAR = 0.02;
/** Each step corrects a share of any overlap deeper than the slop, but no faster than the speed. */
const OVERLAP_SLOP = 0.004;
const OVERLAP_SHARE = 0.25;
const OVERLAP_SPEED = 5;

/** The result goes into the contact, because V8 would allocate a number that a call returned. */
function measureClosing(contacts: number[], at: number, state: number[], a: number, b: number): void {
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
  contacts[at + CLOSING] =
    contacts[at] * (state[b] - state[a] + (wby * bz - wbz * by) - (way * az - waz * ay)) +
    contacts[at + 1] * (state[b + 1] - state[a + 1] + (wbz * bx - wbx * bz) - (waz * ax - wax * az)) +
    contacts[at + 2] * (state[b + 2] - state[a + 2] + (wbx * by - wby * bx) - (wax * ay - way * ax));
}

/**
 * Sequential impulses in two passes. Before the bodies move, each closing speed is limited to the gap, so
 * nothing tunnels. Afterwards `bounce` adds restitution, and removes the speed that corrected overlap.
 */
export class ContactSolver {
  /** The first `count` are this step's pairs with contacts. */
  readonly pairs: Pair[] = [];
  count = 0;
  private readonly betweenBodies = new ContactList();
  /** These are solved last, so that the solver's last word is never to push a die into a wall. */
  private readonly withScenery = new ContactList();
  private readonly watched = new ContactList();
  private sweep = 0;
  private spare = 0.5;

  constructor(
    private readonly cache: PairCache,
    private readonly bodies: MovingBodies,
  ) {}

  /** Some of the work that `sleepers` save goes to the bodies that are awake. */
  begin(sleepers: number): void {
    this.spare = SPARE_CONTACTS + sleepers / 2;
    this.count = this.sweep = 0;
    this.betweenBodies.end = this.withScenery.end = this.watched.end = 0;
  }

  add(pair: Pair): void {
    const index = this.count++;
    this.pairs[index] = pair;
    const { contacts } = this.cache;
    const { state, seconds } = this.bodies;
    const a = pair.bodyA.slot * STATE_SIZE;
    const b = pair.bodyB.slot * STATE_SIZE;
    for (let k = 0; k < pair.count; k++) {
      const at = pair.offset + k * CONTACT_SIZE;
      measureClosing(contacts, at, state, a + INITIAL, b + INITIAL);
      const approach = contacts[at + CLOSING];
      contacts[at + APPROACH] = approach;
      const isNear = contacts[at + NORMAL_IMPULSE] > 0 || contacts[at + GAP] - approach * seconds < NEAR;
      if (isNear || this.sweep > 0) this.activate(at, a, b, index);
      else this.watched.push(at, a, b, index);
    }
  }

  /** A first, rough solution, which shows what else is about to touch. */
  estimate(): void {
    warmStart(this.betweenBodies, this.cache.contacts, this.bodies.state);
    warmStart(this.withScenery, this.cache.contacts, this.bodies.state);
    this.iterate(ESTIMATE);
    this.bodies.measureDeviations();
    this.review();
  }

  refine(): void {
    this.iterate(REFINE);
  }

  /** A sweep skips what has converged, so a world with little going on gets many for the same work. */
  private iterate({ fullSweeps, limit }: Effort): void {
    const { betweenBodies, withScenery } = this;
    const { contacts } = this.cache;
    const { state } = this.bodies;
    let budget = fullSweeps * (this.spare + (betweenBodies.end + withScenery.end) / 4);
    for (let left = limit; left > 0; left--) {
      const sweep = ++this.sweep;
      const solved =
        relax(betweenBodies, contacts, state, sweep) + relax(withScenery, contacts, state, sweep);
      budget -= solved;
      if (solved === 0 || 2 * budget < solved) return;
    }
  }

  /** Starts solving the watched contacts that the new velocities would close. */
  private review(): void {
    const { rows, end } = this.watched;
    const { contacts } = this.cache;
    const { state, seconds } = this.bodies;
    for (let row = 0; row < end; row += 4) {
      const at = rows[row];
      const a = rows[row + 1];
      const b = rows[row + 2];
      const clearance = contacts[at + GAP] - contacts[at + APPROACH] * seconds;
      if (clearance > state[a + DEVIATION] + state[b + DEVIATION]) continue;
      measureClosing(contacts, at, state, a, b);
      if (contacts[at + GAP] < contacts[at + CLOSING] * seconds) this.activate(at, a, b, rows[row + 3]);
    }
  }

  bounce(impacts: ImpactLog): void {
    this.sweep += 2;
    const any = this.aimBounces(this.betweenBodies, impacts);
    if (this.aimBounces(this.withScenery, impacts) || any) this.iterate(BOUNCE);
    // A blow is over in one step, so its impulse would be a bad start for the next.
    const { contacts } = this.cache;
    for (let index = 0; index < impacts.count; index++) {
      const { offset, count } = impacts.pairs[index];
      for (let at = offset; at < offset + count * CONTACT_SIZE; at += CONTACT_SIZE) {
        if (contacts[at + APPROACH] <= BOUNCE_SPEED) continue;
        for (let k = 0; k < 4; k++) contacts[at + NORMAL_IMPULSE + k] = 0;
      }
    }
  }

  private aimBounces({ rows, end }: ContactList, impacts: ImpactLog): boolean {
    const { contacts } = this.cache;
    const { state } = this.bodies;
    let any = false;
    for (let row = 0; row < end; row += 4) {
      const at = rows[row];
      const approach = contacts[at + APPROACH];
      if (approach > BOUNCE_SPEED && contacts[at + NORMAL_IMPULSE] > 0) {
        const pair = this.pairs[rows[row + 3]];
        contacts[at + TARGET] = approach * pair.restitution;
        impacts.add(pair, contacts, at);
      } else if (contacts[at + TARGET] > 0) contacts[at + TARGET] = 0;
      else continue;
      // Of a pair's bodies, the first may be dozing, in slot 0.
      state[(rows[row + 1] || rows[row + 2]) + CHANGED_AT] = this.sweep;
      any = true;
    }
    return any;
  }

  private activate(at: number, a: number, b: number, pair: number): void {
    const { contacts } = this.cache;
    const { state, seconds } = this.bodies;
    const turnA = state[a + INV_INERTIA];
    const turnB = state[b + INV_INERTIA];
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
    contacts[at + FRICTION] = this.pairs[pair].friction;
    const gap = contacts[at + GAP];
    const excess = -gap - OVERLAP_SLOP;
    // x + |x| is twice the larger of x and zero, without a branch that would often be mispredicted.
    const correction = (excess + Math.abs(excess)) * OVERLAP_SHARE - gap - Math.abs(gap);
    contacts[at + TARGET] = Math.min((0.5 * correction) / seconds, OVERLAP_SPEED);
    state[(a || b) + CHANGED_AT] = this.sweep;
    (turnB > 0 || this.pairs[pair].bodyB.dozing ? this.betweenBodies : this.withScenery).push(at, a, b, pair);
  }
}
