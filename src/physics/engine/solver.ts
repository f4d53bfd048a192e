import { Solver } from 'cannon-es';
import { BOUNCE_SPEED } from '../settings';
import type { Contact, ContactList } from './contacts';
import { applyImpulse, measureContact, relax } from './impulses';
import type { Solid } from './solid';

const SWEEPS = 12;
const BOUNCE_SWEEPS = 4;
const CONVERGED = 0.002 ** 2;
/** Each step corrects `share` of any overlap deeper than `slop`, but no faster than `speed`. */
const OVERLAP = { slop: 0.004, share: 0.25, speed: 5 };

/**
 * Sequential impulses in two passes. Before the bodies move, `solve` limits each closing speed to the
 * gap, so nothing tunnels. Afterwards `bounce` adds restitution and removes the speed that corrected overlap.
 */
export class DiceSolver extends Solver {
  constructor(
    private readonly contacts: ContactList,
    private readonly dice: Solid[],
  ) {
    super();
  }

  override solve(step: number): number {
    const { items, count } = this.contacts;
    for (let index = 0; index < count; index++) {
      const contact = items[index];
      measureContact(contact);
      const { gap } = contact;
      const overlap = Math.max(0, -gap - OVERLAP.slop);
      contact.target = gap > 0 ? -gap / step : Math.min(OVERLAP.speed, (overlap * OVERLAP.share) / step);
      contact.friction = contact.b.material?.friction ?? 0;
      contact.bounced = false;
    }
    // Contacts must resist this step's gravity, so it is applied here instead of in the integrator.
    for (const die of this.dice) {
      if (!die.awake) continue;
      die.velocity.addScaledVector(die.invMass * step, die.force, die.velocity);
      die.force.setZero();
    }
    for (let index = 0; index < count; index++) {
      const contact = items[index];
      const { push, nx, ny, nz, fx, fy, fz } = contact;
      if (push > 0) applyImpulse(contact, nx * push + fx, ny * push + fy, nz * push + fz);
    }
    return this.sweep(SWEEPS);
  }

  bounce(onImpact: (contact: Contact) => void): void {
    const { items, count } = this.contacts;
    let changed = false;
    for (let index = 0; index < count; index++) {
      const contact = items[index];
      if (contact.target > 0) {
        contact.target = 0;
        changed = true;
      }
      if (contact.push > 0 && contact.approach > BOUNCE_SPEED) {
        contact.target = contact.approach * (contact.b.material?.restitution ?? 0);
        contact.bounced = true;
        changed = true;
        onImpact(contact);
      }
    }
    if (changed) this.sweep(BOUNCE_SWEEPS);
  }

  private sweep(limit: number): number {
    const { items, count } = this.contacts;
    let sweeps = 1;
    while (relax(items, count) > CONVERGED && sweeps < limit) sweeps++;
    return sweeps;
  }
}
