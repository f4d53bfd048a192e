import type { RigidBody } from './body';
import { withRoom } from './buffers';
import type { Collider } from './collider';
import { CONTACT_FIELDS } from './layout';

const { CONTACT_SIZE, MAX_CONTACTS } = CONTACT_FIELDS;

/** Two colliders that are near each other, and what is remembered about them. `bodyA` is dynamic. */
export class Pair {
  /** How many contacts it has, from `offset` in the cache's `contacts`. */
  count = 0;
  /** The last step in which the broadphase found it, and in which the narrowphase updated it. */
  seenAt = 0;
  updatedAt = 0;
  /** The direction, from b to a, along which they were last found to be farthest apart. */
  axisX = 0.5;
  axisY = 0.5;
  axisZ = 0.5;
  /** Its contacts hold until the two bodies' `travel` adds up to this. */
  validUntil = 0.5;
  friction = 0.5;
  restitution = 0.5;
  /** The next pair of `bodyA`. */
  next: Pair | null = null;

  constructor(
    readonly offset: number,
    public bodyA: RigidBody,
    public a: Collider,
    public bodyB: RigidBody,
    public b: Collider,
  ) {}
}

/** The pairs of one world. They last from step to step, and through sleep, and are then reused. */
export class PairCache {
  /** The first `count` are in use. */
  readonly pairs: Pair[] = [];
  count = 0;
  contacts = new Float64Array(8 * MAX_CONTACTS * CONTACT_SIZE);
  step = 0;
  /** The head of each dynamic body's list of pairs, by its `proxy`. */
  private readonly firstPair: (Pair | null)[] = [];
  private readonly freeProxies: number[] = [];

  register(body: RigidBody): void {
    body.proxy = this.freeProxies.pop() ?? this.firstPair.push(null) - 1;
  }

  unregister(body: RigidBody): void {
    this.freeProxies.push(body.proxy);
    body.proxy = -1;
  }

  /** Notes that two colliders are near each other in this step. */
  touch(bodyA: RigidBody, a: Collider, bodyB: RigidBody, b: Collider): void {
    let pair = this.firstPair[bodyA.proxy];
    while (pair && (pair.b !== b || pair.a !== a)) pair = pair.next;
    (pair ?? this.add(bodyA, a, bodyB, b)).seenAt = this.step;
  }

  /** Drops the pairs that have moved apart. Those in which nothing moves are kept. */
  prune(): void {
    const { pairs, step } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const pair = pairs[index];
      if (pair.seenAt !== step && pair.bodyA.slot + pair.bodyB.slot > 0) this.remove(index);
    }
  }

  /** Drops a body's pairs. If `wake` is set, whatever it touched wakes. */
  forget(body: RigidBody, wake: boolean): void {
    for (let index = this.count - 1; index >= 0; index--) {
      const { bodyA, bodyB, count } = this.pairs[index];
      if (bodyA !== body && bodyB !== body) continue;
      if (wake && count > 0) (bodyA === body ? bodyB : bodyA).wakeUp();
      this.remove(index);
    }
  }

  private add(bodyA: RigidBody, a: Collider, bodyB: RigidBody, b: Collider): Pair {
    const { pairs } = this;
    if (this.count === pairs.length) {
      pairs.push(new Pair(pairs.length * MAX_CONTACTS * CONTACT_SIZE, bodyA, a, bodyB, b));
      this.contacts = withRoom(this.contacts, pairs.length * MAX_CONTACTS * CONTACT_SIZE);
    }
    const pair = pairs[this.count++];
    pair.bodyA = bodyA;
    pair.a = a;
    pair.bodyB = bodyB;
    pair.b = b;
    pair.count = 0;
    pair.updatedAt = 0;
    pair.validUntil = -1;
    pair.axisX = pair.axisY = pair.axisZ = 0;
    // A material describes how a die behaves on it. Between two other things, the duller one counts.
    const first = a.desc.surface === 'die' ? b.material : a.material;
    const second = b.desc.surface === 'die' && a.desc.surface !== 'die' ? a.material : b.material;
    pair.friction = Math.max(first.friction, second.friction);
    pair.restitution = Math.min(first.restitution, second.restitution);
    pair.next = this.firstPair[bodyA.proxy];
    this.firstPair[bodyA.proxy] = pair;
    return pair;
  }

  private remove(index: number): void {
    const { pairs } = this;
    const pair = pairs[index];
    let before = this.firstPair[pair.bodyA.proxy];
    if (before === pair) this.firstPair[pair.bodyA.proxy] = pair.next;
    else {
      while (before && before.next !== pair) before = before.next;
      if (before) before.next = pair.next;
    }
    pairs[index] = pairs[--this.count];
    pairs[this.count] = pair;
  }
}
