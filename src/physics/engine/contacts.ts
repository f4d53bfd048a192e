import type { Solid } from './solid';

/** A point where a moving die `a` touches `b`, or may within this step. Plain numbers keep it fast. */
export class Contact {
  /** The normal, from b to a. */
  nx = 0;
  ny = 0;
  nz = 0;
  /** From each body's centre of mass to the point. */
  ax = 0;
  ay = 0;
  az = 0;
  bx = 0;
  by = 0;
  bz = 0;
  /** Negative when they overlap. */
  gap = 0;
  /** The accumulated impulses: `push` along the normal, then friction. */
  push = 0;
  fx = 0;
  fy = 0;
  fz = 0;
  /** The change in relative velocity from a unit impulse along the normal. */
  kx = 0;
  ky = 0;
  kz = 0;
  normalMass = 0;
  slideMass = 0;
  friction = 0;
  /** The closing speed before the step, and the minimum separating speed after it. */
  approach = 0;
  target = 0;
  bMoves = false;
  bounced = false;

  constructor(
    public a: Solid,
    public b: Solid,
  ) {}
}

const SAME_POINT = 0.06 ** 2;

/** One step's contacts. Each is warm-started with its impulses from the previous step. */
export class ContactList {
  items: Contact[] = [];
  count = 0;
  private last: Contact[] = [];
  private step = 0;
  private lastFirst = 0;
  private lastEnd = 0;

  beginStep(): void {
    const { items, last } = this;
    this.items = last;
    this.last = items;
    this.count = 0;
    this.step++;
  }

  /** All the contacts of one die `a` must be added consecutively. */
  add(a: Solid, b: Solid, point: number[], normal: number[], gap: number): void {
    if (a.contactStep !== this.step) this.beginBody(a);
    if (this.count === this.items.length) this.items.push(new Contact(a, b));
    const contact = this.items[this.count++];
    a.endContact = this.count;
    contact.a = a;
    contact.b = b;
    contact.gap = gap;
    contact.nx = normal[0];
    contact.ny = normal[1];
    contact.nz = normal[2];
    contact.ax = point[0] - a.position.x;
    contact.ay = point[1] - a.position.y;
    contact.az = point[2] - a.position.z;
    contact.bx = point[0] - b.position.x;
    contact.by = point[1] - b.position.y;
    contact.bz = point[2] - b.position.z;
    this.recall(contact);
    this.sortIn(contact);
  }

  /**
   * The solver slightly favours whichever contact comes first. In the order of a die's own corners that
   * would favour some faces, so a pair's contacts go from left to right in the world instead.
   */
  private sortIn(contact: Contact): void {
    const { items } = this;
    let index = this.count - 1;
    while (
      index > contact.a.firstContact &&
      items[index - 1].b === contact.b &&
      items[index - 1].ax > contact.ax
    ) {
      items[index] = items[index - 1];
      index--;
    }
    items[index] = contact;
  }

  private beginBody(a: Solid): void {
    this.lastFirst = a.firstContact;
    this.lastEnd = a.contactStep === this.step - 1 ? a.endContact : 0;
    a.firstContact = this.count;
    a.contactStep = this.step;
  }

  private recall(contact: Contact): void {
    contact.push = contact.fx = contact.fy = contact.fz = 0;
    for (let index = this.lastFirst; index < this.lastEnd; index++) {
      const old = this.last[index];
      if (old.b !== contact.b || old.bounced || old.push === 0) continue;
      const x = old.ax - contact.ax;
      const y = old.ay - contact.ay;
      const z = old.az - contact.az;
      if (x * x + y * y + z * z > SAME_POINT) continue;
      contact.push = old.push;
      contact.fx = old.fx;
      contact.fy = old.fy;
      contact.fz = old.fz;
      // An old impulse warm-starts only one contact, or two close points would apply it twice.
      old.push = 0;
      return;
    }
  }
}
