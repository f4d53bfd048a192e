import type { Clock } from './clock';
import { type Host, runOut, syncFor, updateFor } from './host';
import type { Input, Update } from './protocol';
import type { MatchRecord } from './record';
import { allSeats, type Viewer } from './rules';
import type { Session } from './session';

/** How long an input event may take to arrive, once the page has had a turn in which to receive it. */
const DELIVERY_MS = 30;
const POLL_MS = 6;

/** Runs a host in the page. It starts with the first subscriber. */
export function createLocalSession(
  host: Host,
  clock: Clock,
  onRecord?: (record: MatchRecord) => void,
): Session {
  const { kit, record } = host;
  const seats = allSeats(record.seats.length).filter((seat) => !record.seats[seat].bot);
  const listeners = new Set<(update: Update) => void>();
  const waiting: (() => void)[] = [];
  // Several people at one screen start with no secrets showing.
  let viewer: Viewer = seats.length === 1 || !kit.hasSecrets ? seats : [];
  let cancelWake: (() => void) | undefined;
  let lastTickAt = -Infinity;
  let closed = false;

  function publish(update: Update | null): void {
    if (update) for (const listener of listeners) listener(update);
  }

  /** A listener may send a command, which must wait until the updates before it have gone out. */
  function inOrder(job: () => void): void {
    if (closed || waiting.push(job) > 1) return;
    try {
      for (const next of waiting) if (!closed) next();
    } finally {
      waiting.length = 0;
    }
  }

  function step(input: Input): void {
    const now = clock.now();
    const { happenings, wakeAt } = host.step(input, now);
    cancelWake?.();
    if (wakeAt !== null) cancelWake = clock.after(Math.max(wakeAt - now, POLL_MS), tick);
    if (happenings.some((happening) => happening.type === 'move')) onRecord?.(record);
    for (const happening of happenings) publish(updateFor(kit, happening, viewer));
  }

  /** After a stall, presses may still be queued behind this timer, so only the last tick's time is safe. */
  function tick(): void {
    inOrder(() => {
      const drainedTo = lastTickAt - DELIVERY_MS;
      lastTickAt = clock.now();
      step({ type: 'tick', drainedTo });
    });
  }

  function finish(): void {
    cancelWake?.();
    let now = clock.now();
    // A race waits for its signal to be shown, and nobody is watching these.
    for (let moves = -1; !host.outcome && moves < record.moves.length; ) {
      moves = record.moves.length;
      now = runOut(host, now);
      host.step({ type: 'shown', at: now }, now);
      now = runOut(host, now);
    }
    onRecord?.(record);
    publish(syncFor(kit, host.state, viewer));
  }

  return {
    kind: 'local',
    setup: record,
    seats,
    send: (command) =>
      inOrder(() => {
        if (command.type === 'finish') finish();
        else if (command.type !== 'watch') step(command);
        else {
          viewer = command.viewer.filter((seat) => seats.includes(seat));
          publish(syncFor(kit, host.state, viewer));
        }
      }),
    subscribe(listener) {
      listeners.add(listener);
      listener(syncFor(kit, host.state, viewer));
      cancelWake ??= clock.after(0, tick);
      return () => listeners.delete(listener);
    },
    record: () => record,
    close() {
      closed = true;
      cancelWake?.();
      listeners.clear();
    },
  };
}
