import { Body } from 'cannon-es';
import { DOZE } from '../../settings';
import type { RigidBody } from '../body';
import { disturbs } from '../dynamics/dozing';
import type { MovingBodies } from '../dynamics/moving-bodies';
import type { ContactSolver } from '../dynamics/solver';
import { STATE } from '../layout';
import { isPressed, isSqueezed, updateContacts } from './contacts';
import type { Pair, PairCache } from './pairs';
import { staysApart } from './separating-axis';

const { DEVIATION, STATE_SIZE } = STATE;

/** Decides which pairs need contacts in this step, and hands those to the solver. */
export class LazyNarrowphase {
  /** The first `deferredCount` would stay apart if nothing changed their velocities. */
  private readonly deferred: Pair[] = [];
  private deferredCount = 0;

  constructor(
    private readonly cache: PairCache,
    private readonly bodies: MovingBodies,
    private readonly solver: ContactSolver,
  ) {}

  /** Wakes each island that something moving touches, or has just left. Returns whether any woke. */
  wakeTouched(dynamicBodies: readonly RigidBody[]): boolean {
    const { cache } = this;
    let isShoved = false;
    let woke = false;
    for (let index = 0; index < cache.count; index++) {
      const pair = cache.pairs[index];
      if (pair.seenAt !== cache.step) continue;
      const sleeper = pair.bodyA.slot === 0 ? pair.bodyA : pair.bodyB;
      if (sleeper.type !== Body.DYNAMIC || sleeper.sleepState !== Body.SLEEPING) continue;
      const mover = sleeper === pair.bodyA ? pair.bodyB : pair.bodyA;
      if (!(sleeper.dozing ? this.wakesDozer(pair, mover) : this.touches(pair))) continue;
      isShoved ||= sleeper.dozing && mover.type === Body.KINEMATIC;
      sleeper.wakeUp();
      woke = true;
    }
    // Nothing stops a kinematic body, so it would crush what it touches against whatever dozed behind that.
    if (isShoved) for (const body of dynamicBodies) if (body.dozing) body.wakeUp();
    return woke;
  }

  /** The pairs of an island that has just woken are here too, because they were kept as it slept. */
  findContacts(): void {
    const { cache, bodies, deferred } = this;
    this.deferredCount = 0;
    for (let index = 0; index < cache.count; index++) {
      const pair = cache.pairs[index];
      if (pair.bodyA.slot + pair.bodyB.slot === 0) continue;
      const mayDefer = pair.predictable && pair.updatedAt !== cache.step && !isPressed(pair, cache.contacts);
      if (mayDefer && staysApart(pair, bodies)) {
        cache.resize(pair, 0);
        pair.foundAt = -Infinity;
        deferred[this.deferredCount++] = pair;
      } else this.submit(pair);
    }
  }

  /** Looks at the deferred pairs again, once the solver has changed the velocities. */
  findDeferredContacts(): void {
    const { bodies, deferred } = this;
    const { state } = bodies;
    for (let index = 0; index < this.deferredCount; index++) {
      const pair = deferred[index];
      const deviation =
        state[pair.bodyA.slot * STATE_SIZE + DEVIATION] + state[pair.bodyB.slot * STATE_SIZE + DEVIATION];
      if (deviation > pair.clearance && !staysApart(pair, bodies)) this.submit(pair);
    }
  }

  private touches(pair: Pair): boolean {
    if (isPressed(pair, this.cache.contacts)) return true;
    if (pair.predictable && staysApart(pair, this.bodies)) return false;
    this.update(pair);
    return pair.count > 0;
  }

  private wakesDozer(pair: Pair, mover: RigidBody): boolean {
    const { contacts } = this.cache;
    // A dozer presses on nothing, so the pair must remember that the mover may have been holding it up.
    if (pair.creep > 0 || isPressed(pair, contacts))
      pair.creep += mover.linearSweep + mover.angularSweep + 1e-9;
    const hasLeft = pair.creep > DOZE.wakeTravel || (pair.creep > 0 && pair.count === 0);
    const wakes =
      hasLeft || isSqueezed(pair, contacts) || (disturbs(mover, this.bodies) && this.touches(pair));
    if (wakes) pair.creep = 0;
    return wakes;
  }

  private update(pair: Pair): void {
    if (pair.updatedAt !== this.cache.step) updateContacts(pair, this.cache);
    pair.updatedAt = this.cache.step;
  }

  private submit(pair: Pair): void {
    this.update(pair);
    if (pair.count === 0) return;
    if (pair.bodyA.slot > 0) pair.bodyA.touches++;
    if (pair.bodyB.awake) pair.bodyB.touches++;
    this.solver.add(pair);
  }
}
