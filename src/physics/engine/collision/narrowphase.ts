import { Body } from 'cannon-es';
import type { MovingBodies } from '../dynamics/moving-bodies';
import type { ContactSolver } from '../dynamics/solver';
import { STATE } from '../layout';
import { isPressed, updateContacts } from './contacts';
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
  wakeTouched(): boolean {
    const { cache } = this;
    let woke = false;
    for (let index = 0; index < cache.count; index++) {
      const pair = cache.pairs[index];
      if (pair.seenAt !== cache.step) continue;
      const sleeper = pair.bodyA.slot === 0 ? pair.bodyA : pair.bodyB;
      if (sleeper.type !== Body.DYNAMIC || sleeper.sleepState !== Body.SLEEPING) continue;
      if (!isPressed(pair, cache.contacts)) {
        if (pair.predictable && staysApart(pair, this.bodies)) continue;
        this.update(pair);
        if (pair.count === 0) continue;
      }
      sleeper.wakeUp();
      woke = true;
    }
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

  private update(pair: Pair): void {
    if (pair.updatedAt !== this.cache.step) updateContacts(pair, this.cache);
    pair.updatedAt = this.cache.step;
  }

  private submit(pair: Pair): void {
    this.update(pair);
    if (pair.count === 0) return;
    pair.bodyA.touches++;
    if (pair.bodyB.awake) pair.bodyB.touches++;
    this.solver.add(pair);
  }
}
