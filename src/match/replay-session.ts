import type { Random } from '../physics/random';
import { syncFor, updateFor } from './host';
import type { Update } from './protocol';
import type { Replayed } from './replay';
import { allSeats } from './rules';
import type { Session } from './session';

export interface ReplaySession extends Session {
  readonly length: number;
  /** How many moves have been played. */
  readonly position: number;
  /** Plays the next move, with its throw. */
  step(): void;
  seek(position: number): void;
}

/** Keeping every so many states makes a seek quick, however long the record. */
const CHECKPOINT_EVERY = 200;

/** Plays a record back. Whoever holds the record may see every seat's hand. */
export function createReplaySession(
  { kit, record, options }: Omit<Replayed, 'state' | 'ok'>,
  random: Random,
): ReplaySession {
  const viewer = allSeats(record.seats.length);
  const listeners = new Set<(update: Update) => void>();
  const checkpoints = [kit.rules.start(record.seats.length, options)];
  let state = checkpoints[0];
  let position = 0;

  function applyNext(): unknown[] {
    const result = kit.rules.apply(state, record.moves[position]);
    if (!result.ok) throw new Error(`A checked record has an illegal move: ${result.message}`);
    state = result.state;
    position += 1;
    if (position % CHECKPOINT_EVERY === 0) checkpoints[position / CHECKPOINT_EVERY] = state;
    return result.events;
  }

  function publish(update: Update | null): void {
    if (update) for (const listener of listeners) listener(update);
  }

  return {
    kind: 'replay',
    setup: record,
    seats: [],
    length: record.moves.length,
    get position() {
      return position;
    },
    step() {
      const move = record.moves[position];
      if (!move) return;
      const events = applyNext();
      publish(
        updateFor(kit, { type: 'move', move, events, state, clip: kit.restage?.(move, random) }, viewer),
      );
    },
    seek(wanted) {
      const goal = Math.max(0, Math.min(wanted, record.moves.length));
      const checkpoint = Math.min(Math.floor(goal / CHECKPOINT_EVERY), checkpoints.length - 1);
      state = checkpoints[checkpoint];
      position = checkpoint * CHECKPOINT_EVERY;
      while (position < goal) applyNext();
      publish(syncFor(kit, state, viewer));
    },
    // Nobody sits at a replay, so there is nothing to send.
    send: () => undefined,
    subscribe(listener) {
      listeners.add(listener);
      listener(syncFor(kit, state, viewer));
      return () => listeners.delete(listener);
    },
    record: () => record,
    close: () => listeners.clear(),
  };
}
