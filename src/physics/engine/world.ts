import { Body, Vec3 as Vector, World } from 'cannon-es';
import { GRAVITY, STEP } from '../settings';
import type { Impact } from '../types';
import { DiceBroadphase } from './broadphase';
import { type Contact, ContactList } from './contacts';
import { DiceNarrowphase } from './narrowphase';
import type { Solid } from './solid';
import { DiceSolver } from './solver';

/** A cannon-es world with a broadphase, a narrowphase and a solver made for dice. */
export class DiceWorld extends World {
  readonly dice: Solid[];
  readonly frozen: Solid[];
  /** The impacts of the last step: the hardest for each die and surface. */
  impacts: Impact[] = [];
  readonly contactList = new ContactList();

  constructor(fixtures: readonly Solid[]) {
    const broadphase = new DiceBroadphase();
    super({ gravity: new Vector(0, -GRAVITY, 0), broadphase, allowSleep: true });
    this.dice = broadphase.dice;
    this.frozen = broadphase.frozen;
    this.narrowphase = new DiceNarrowphase(this, this.contactList);
    const solver = new DiceSolver(this.contactList, this.dice);
    this.solver = solver;
    const noteImpact = (contact: Contact): void => this.noteImpact(contact);
    this.addEventListener('postStep', () => solver.bounce(noteImpact));
    broadphase.fixtures.push(...fixtures);
    for (const fixture of fixtures) this.addBody(fixture);
  }

  addDie(die: Solid): void {
    die.contactStep = -1;
    this.dice.push(die);
    this.addBody(die);
  }

  /** Makes a die permanently static. */
  freeze(die: Solid): void {
    die.sleep();
    die.type = Body.STATIC;
    die.moveTo(die.pose);
    this.removeBody(die);
    this.dice.splice(this.dice.indexOf(die), 1);
    this.frozen.push(die);
    this.sortFrozen();
  }

  /** Call this after moving a frozen die. */
  sortFrozen(): void {
    this.frozen.sort((a, b) => a.centre[0] - b.centre[0]);
  }

  tick(): void {
    if (this.impacts.length > 0) this.impacts = [];
    this.step(STEP);
  }

  /** Skipped: the matrix is only for collide events, which are unused, and clearing it is O(n²). */
  override collisionMatrixTick(): void {}

  private noteImpact({ a, b, ax, ay, az, approach }: Contact): void {
    const same = this.impacts.find(({ die, surface }) => die === a.label && surface === b.surface);
    if (same) {
      same.speed = Math.max(same.speed, approach);
      return;
    }
    const { x, y, z } = a.previousPosition;
    const position: Impact['position'] = [x + ax, y + ay, z + az];
    this.impacts.push({
      time: this.time + STEP,
      die: a.label,
      surface: b.surface,
      speed: approach,
      position,
    });
  }
}
