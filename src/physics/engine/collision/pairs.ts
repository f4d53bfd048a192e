import type { RigidBody } from '../body';
import { doubles, integers, reserve } from '../buffers';
import type { Collider } from '../collider';
import { CONTACT_FIELDS } from '../layout';

const { CONTACT_SIZE, MAX_CONTACTS, NORMAL_IMPULSE } = CONTACT_FIELDS;
const BLOCK_SIZE = MAX_CONTACTS * CONTACT_SIZE;
const PAIRS_PER_BODY = 6;
const BLOCKS_PER_BODY = 3;

/**
 * Two colliders that are near each other, and what is remembered about them. `bodyA` is dynamic.
 * For the fields that start at `-0`, see `buffers.ts`.
 */
export class Pair {
  /** How many contacts it has, from `offset` in the cache's `contacts`. */
  count = 0;
  offset = 0;
  /** The last step in which the broadphase found it, and in which the narrowphase updated it. */
  seenAt = 0;
  updatedAt = 0;
  /** The direction, from b to a, along which they were last found to be farthest apart. */
  axisX = -0;
  axisY = -0;
  axisZ = -0;
  /** The gap along that axis that `staysApart` last expected at the end of the step. */
  clearance = -0;
  /** The sum of the two bodies' `travel` when its contacts were found. */
  foundAt = -0;
  /** How far one body has moved while the other dozed, since they last pressed on each other. */
  creep = -0;
  /** Whether they are boxes, and a turns about its own centre, which `staysApart` needs. */
  predictable = false;
  friction = -0;
  restitution = -0;
  /** Its place in the log of impacts, if it is there. */
  impact = 0;
  /** The next pair of `bodyA`. */
  next: Pair | null = null;

  constructor(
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
  readonly contacts = doubles(0);
  step = 0;
  /** The head of each dynamic body's list of pairs, by its `proxy`. */
  private readonly firstPair: (Pair | null)[] = [];
  private readonly freeProxies: number[] = [];

  private readonly freeOffsets = integers(0);

  /** Also sets aside what the body would need in a heap, so that a step seldom has to allocate. */
  register(body: RigidBody): void {
    body.proxy = this.freeProxies.pop() ?? this.firstPair.push(null) - 1;
    const { pairs, contacts, firstPair } = this;
    const [collider] = body.colliders;
    while (pairs.length < PAIRS_PER_BODY * firstPair.length)
      pairs.push(new Pair(body, collider, body, collider));
    while (contacts.length < BLOCKS_PER_BODY * BLOCK_SIZE * firstPair.length) {
      this.freeOffsets.unshift(contacts.length);
      reserve(contacts, contacts.length + BLOCK_SIZE);
    }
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

  /** Sets how many contacts a pair has. It holds a block of `contacts` only while it has some. */
  resize(pair: Pair, count: number): void {
    if (pair.count > 0 && count === 0) this.freeOffsets.push(pair.offset);
    if (pair.count === 0 && count > 0) {
      pair.offset = this.freeOffsets.pop() ?? this.contacts.length;
      reserve(this.contacts, pair.offset + BLOCK_SIZE);
    }
    pair.count = count;
  }

  /** As of the last step. A pair is listed only under one of its bodies, so it may miss a die that is not yet touched. */
  isNearAnything(body: RigidBody): boolean {
    return body.lastTouches > 0 || this.firstPair[body.proxy] !== null;
  }

  /** Scales the remembered impulses, which are forces times the length of a step. */
  scaleImpulses(by: number): void {
    const { pairs, contacts } = this;
    for (let index = 0; index < this.count; index++) {
      const { offset, count } = pairs[index];
      for (let at = offset + NORMAL_IMPULSE; at < offset + count * CONTACT_SIZE; at += CONTACT_SIZE) {
        for (let k = 0; k < 4; k++) contacts[at + k] *= by;
      }
    }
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
    if (this.count === pairs.length) pairs.push(new Pair(bodyA, a, bodyB, b));
    const pair = pairs[this.count++];
    pair.bodyA = bodyA;
    pair.a = a;
    pair.bodyB = bodyB;
    pair.b = b;
    pair.updatedAt = pair.creep = 0;
    pair.foundAt = -Infinity;
    pair.predictable = a.isBox && b.isBox && a.isCentred;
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
    this.resize(pair, 0);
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
