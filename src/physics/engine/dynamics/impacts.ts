import type { Impact } from '../../types';
import { doubles, reserve } from '../buffers';
import type { Pair } from '../collision/pairs';
import { CONTACT_FIELDS } from '../layout';

const { ARM_A, APPROACH } = CONTACT_FIELDS;

/** One step's impacts. They become objects only when someone asks for them. */
export class ImpactLog {
  readonly pairs: Pair[] = [];
  count = 0;
  /** For each impact, its position and its closing speed. */
  private readonly numbers = doubles(16);

  /** Only a pair's hardest contact is kept. */
  add(pair: Pair, contacts: number[], contact: number): void {
    const known = this.pairs[pair.impact] === pair && pair.impact < this.count;
    if (!known) pair.impact = this.count++;
    const at = 4 * pair.impact;
    if (at === this.numbers.length) reserve(this.numbers, at + 4);
    if (known && this.numbers[at + 3] >= contacts[contact + APPROACH]) return;
    this.pairs[pair.impact] = pair;
    pair.bodyA.struck = true;
    if (pair.bodyB.awake) pair.bodyB.struck = true;
    const { previousPosition } = pair.bodyA;
    this.numbers[at] = previousPosition.x + contacts[contact + ARM_A];
    this.numbers[at + 1] = previousPosition.y + contacts[contact + ARM_A + 1];
    this.numbers[at + 2] = previousPosition.z + contacts[contact + ARM_A + 2];
    this.numbers[at + 3] = contacts[contact + APPROACH];
  }

  list(time: number, minSpeed: number): Impact[] {
    const { numbers } = this;
    const impacts: Impact[] = [];
    for (let index = 0, at = 0; index < this.count; index++, at += 4) {
      if (numbers[at + 3] < minSpeed) continue;
      const { a, b, bodyA, bodyB } = this.pairs[index];
      // What rings is the thing that isn't a die, and the impact belongs to the die if there is one.
      const isDie = a.desc.surface === 'die';
      impacts.push({
        time,
        die: !isDie && b.desc.surface === 'die' ? bodyB.label : bodyA.label,
        surface: (isDie ? b : a).desc.surface,
        speed: numbers[at + 3],
        position: [numbers[at], numbers[at + 1], numbers[at + 2]],
      });
    }
    return impacts;
  }
}
