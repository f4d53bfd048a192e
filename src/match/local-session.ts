import type { Clock } from './clock';
import type { Host } from './host';
import { syncFor, updateFor } from './host-events';
import type { GameTypes, Input, SyncUpdate, Update } from './protocol';
import type { MatchRecord } from './record';
import { allSeats, type Viewer } from './rules';
import type { Session } from './session';

/** How long an input event may take to arrive after the page's event loop has had a turn. */
const DELIVERY_MS = 30;
const POLL_MS = 6;

/** Runs a host in the page. It starts with the first subscriber. `onRecord` is called after each move. */
export function createLocalSession<G extends GameTypes>(
  host: Host<G>,
  clock: Clock,
  onRecord?: (record: MatchRecord<G['move']>) => void,
): Session<G> {
  const { logic, record, options } = host;
  const seats = allSeats(record.seats.length).filter((seat) => !record.seats[seat].bot);
  const listeners = new Set<(update: Update<G>) => void>();
  const queue: (() => void)[] = [];
  // Several people at one screen start with no secrets showing.
  let viewer: Viewer = seats.length === 1 || !logic.hasSecrets ? seats : [];
  let cancelWake: (() => void) | undefined;
  let lastTickAt = -Infinity;
  let closed = false;

  const snapshot = (): SyncUpdate<G> => syncFor(logic, host.state, viewer);

  function publish(update: Update<G> | null): void {
    if (update) for (const listener of listeners) listener(update);
  }

  /** A listener may send an input, which must wait until the updates before it have gone out. */
  function inOrder(job: () => void): void {
    if (closed || queue.push(job) > 1) return;
    try {
      for (const next of queue) if (!closed) next();
    } finally {
      queue.length = 0;
    }
  }

  function step(input: Input<G>): void {
    const now = clock.now();
    const { events, wakeAt } = host.step(input, now);
    cancelWake?.();
    if (wakeAt !== null) cancelWake = clock.after(Math.max(wakeAt - now, POLL_MS), tick);
    if (events.some((event) => event.type === 'move')) onRecord?.(record);
    for (const event of events) publish(updateFor(host, event, viewer));
  }

  /** After a stall, input events may still be queued behind this timer, so only the previous tick's time is safe. */
  function tick(): void {
    inOrder(() => {
      const drainedTo = lastTickAt - DELIVERY_MS;
      lastTickAt = clock.now();
      step({ type: 'tick', drainedTo });
    });
  }

  return {
    logic,
    setup: record,
    options,
    seats,
    live: true,
    shared: false,
    snapshot,
    subscribe(listener) {
      listeners.add(listener);
      listener(snapshot());
      cancelWake ??= clock.after(0, tick);
      return () => listeners.delete(listener);
    },
    send: (input) => inOrder(() => step(input)),
    setViewer: (wanted) =>
      inOrder(() => {
        viewer = wanted.filter((seat) => seats.includes(seat));
        publish(snapshot());
      }),
    setPaused: (paused) => inOrder(() => step({ type: paused ? 'pause' : 'resume' })),
    finish: () =>
      inOrder(() => {
        cancelWake?.();
        host.finish(clock.now());
        onRecord?.(record);
        publish(snapshot());
      }),
    record: () => record,
    close() {
      closed = true;
      cancelWake?.();
      listeners.clear();
    },
  };
}
