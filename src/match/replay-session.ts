import type { Random } from '../physics/random';
import { syncFor, updateFor } from './host-events';
import type { GameTypes, SyncUpdate, Update } from './protocol';
import type { CheckedRecord } from './replay';
import { allSeats } from './rules';
import type { Session } from './session';

export interface ReplaySession<G extends GameTypes = GameTypes> extends Session<G> {
  readonly length: number;
  /** How many moves have been played. */
  readonly position: number;
  /** Plays the next move, with its animation. */
  step(): void;
  seek(position: number): void;
}

/** A state is kept after every so many moves, so that seeking is quick in a long record. */
const CHECKPOINT_EVERY = 200;

/** Plays a record back. Whoever holds the record may see every seat's secrets. */
export function createReplaySession<G extends GameTypes>(
  checked: Pick<CheckedRecord<G>, 'logic' | 'record' | 'options'>,
  random: Random,
): ReplaySession<G> {
  const { logic, record, options } = checked;
  const viewer = allSeats(record.seats.length);
  const listeners = new Set<(update: Update<G>) => void>();
  const checkpoints = [logic.rules.start(record.seats.length, options)];
  let state = checkpoints[0];
  let position = 0;

  const snapshot = (): SyncUpdate<G> => syncFor(logic, state, viewer);

  function applyNext(): G['event'][] {
    const result = logic.rules.apply(state, record.moves[position]);
    if (!result.ok) throw new Error(`A checked record has an illegal move: ${result.code}.`);
    state = result.state;
    position += 1;
    if (position % CHECKPOINT_EVERY === 0) checkpoints[position / CHECKPOINT_EVERY] = state;
    return result.events;
  }

  function publish(update: Update<G> | null): void {
    if (update) for (const listener of listeners) listener(update);
  }

  return {
    logic,
    setup: record,
    options,
    seats: [],
    live: false,
    shared: false,
    length: record.moves.length,
    get position() {
      return position;
    },
    step() {
      const move = record.moves[position];
      if (!move) return;
      const events = applyNext();
      const clip = logic.clipFor?.(move, random);
      publish(updateFor(checked, { type: 'move', move, events, state, clip }, viewer));
    },
    seek(wanted) {
      const goal = Math.max(0, Math.min(wanted, record.moves.length));
      const checkpoint = Math.min(Math.floor(goal / CHECKPOINT_EVERY), checkpoints.length - 1);
      state = checkpoints[checkpoint];
      position = checkpoint * CHECKPOINT_EVERY;
      while (position < goal) applyNext();
      publish(snapshot());
    },
    snapshot,
    subscribe(listener) {
      listeners.add(listener);
      listener(snapshot());
      return () => listeners.delete(listener);
    },
    // Nobody has a seat in a replay, so there is no input and no secret to hide.
    send: () => undefined,
    setViewer: () => undefined,
    record: () => record,
    close: () => listeners.clear(),
  };
}
