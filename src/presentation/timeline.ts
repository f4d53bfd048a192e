import type { Clock } from '../match/clock';

/** An animation, written as a generator that yields the seconds to wait before its next step. */
export type Script = Generator<number, void, void>;

/** A presenter's own clock and its queue of scripts. Timers drive it too, so it runs when no frames are drawn. */
export interface Timeline {
  /** Seconds. Inside a script it is exactly the moment that the script waited for. */
  readonly time: number;
  readonly busy: boolean;
  readonly rushing: boolean;
  readonly paused: boolean;
  readonly speed: number;
  enqueue(script: Script): void;
  /** Calls after a delay, without holding up the queue. */
  later(seconds: number, call: () => void): void;
  /** Drops all that is queued. */
  clear(): void;
  /** Catches up with the real clock. */
  advance(): void;
  /** Fast-forwards until the queue is empty. Everything still moves continuously, so nothing jumps into place. */
  rush(): void;
  /** 1 is real time. */
  setSpeed(speed: number): void;
  setPaused(paused: boolean): void;
}

export interface TimelineHooks {
  /** Time has moved on by so many seconds. */
  onTime?(seconds: number): void;
  /** A script or a delayed call has run, so there may be something new to draw. */
  onChange?(): void;
}

const RUSH_SPEED = 14;

export function createTimeline(clock: Clock, hooks: TimelineHooks = {}): Timeline {
  let scripts: Script[] = [];
  let delayed: { at: number; call: () => void }[] = [];
  let time = 0;
  let resumeAt = 0;
  let caughtUpTo = clock.now();
  let speed = 1;
  let rushing = false;
  let paused = false;
  let advancing = false;
  let cancelWake: (() => void) | undefined;

  const rate = (): number => (paused ? 0 : rushing ? RUSH_SPEED : speed);
  const nextDue = (): number =>
    Math.min(scripts.length > 0 ? resumeAt : Infinity, delayed[0]?.at ?? Infinity);

  function moveTo(next: number): void {
    const seconds = next - time;
    if (seconds <= 0) return;
    time = next;
    hooks.onTime?.(seconds);
  }

  function runDue(): void {
    if (delayed[0]?.at <= time) {
      delayed.shift()?.call();
      return;
    }
    const script = scripts[0];
    const { done, value } = script.next();
    if (script !== scripts[0]) return;
    resumeAt = time + (value ?? 0);
    if (done) scripts.shift();
    if (scripts.length === 0) rushing = false;
  }

  function advance(): void {
    if (advancing) return;
    advancing = true;
    const now = clock.now();
    let spare = (now - caughtUpTo) / 1000;
    let changed = false;
    caughtUpTo = now;
    try {
      while (nextDue() <= time + spare * rate()) {
        if (nextDue() > time) spare -= (nextDue() - time) / rate();
        moveTo(nextDue());
        runDue();
        changed = true;
      }
      moveTo(time + spare * rate());
    } finally {
      advancing = false;
    }
    cancelWake?.();
    const wait = (nextDue() - time) / rate();
    if (Number.isFinite(wait)) cancelWake = clock.after(wait * 1000 + 1, advance);
    if (changed) hooks.onChange?.();
  }

  /** Catches up before the change, so that it applies only from now on. */
  function change(apply: () => void): void {
    advance();
    apply();
    advance();
  }

  return {
    get time() {
      return time;
    },
    get busy() {
      return scripts.length > 0;
    },
    get rushing() {
      return rushing;
    },
    get speed() {
      return speed;
    },
    get paused() {
      return paused;
    },
    advance,
    enqueue: (script) => change(() => scripts.push(script)),
    later: (seconds, call) =>
      change(() => {
        delayed = [...delayed, { at: time + seconds, call }].sort((a, b) => a.at - b.at);
      }),
    clear() {
      scripts = [];
      delayed = [];
      resumeAt = time;
      rushing = false;
      cancelWake?.();
    },
    rush: () =>
      change(() => {
        rushing = scripts.length > 0;
      }),
    setSpeed: (next) =>
      change(() => {
        speed = next;
      }),
    setPaused(next) {
      change(() => {
        paused = next;
      });
      hooks.onChange?.();
    },
  };
}
