import type { Kit } from './game';
import type { Moved } from './host';
import { type MatchRecord, namesOf, type RecordedMove } from './record';
import { explain } from './rules';
import { check } from './schema';

/** Why a record is refused. `move` counts from 0, and is null when the fault is not in a move. */
export interface Fault {
  ok: false;
  move: number | null;
  message: string;
}

export interface Replayed {
  ok: true;
  kit: Kit;
  /** The record with only what was understood of each move. */
  record: MatchRecord;
  options: unknown;
  state: unknown;
}

export function fault(message: string, move: number | null = null): Fault {
  return { ok: false, move, message };
}

export function describeFault({ move, message }: Fault): string {
  return move === null ? message : `Move ${move}: ${message}`;
}

/** Checks and applies a record's moves in order, stopping at the first fault. */
export function replayRecord(
  kit: Kit,
  from: MatchRecord,
  onMove?: (moved: Moved, index: number) => void,
): Replayed | Fault {
  const options = check(kit.optionsSchema(from.seats.length), from.options);
  if (!options.ok) return fault(`In the options, ${options.message}`);

  let state = kit.rules.start(from.seats.length, options.value);
  const moves: RecordedMove[] = [];
  for (const [index, given] of from.moves.entries()) {
    const move = check(kit.moveSchema, given);
    if (!move.ok) return fault(move.message, index);
    const result = kit.rules.apply(state, move.value);
    if (!result.ok) return fault(explain(result, namesOf(from)), index);
    state = result.state;
    moves.push(move.value);
    onMove?.({ type: 'move', move: move.value, events: result.events, state }, index);
  }
  const record = { ...from, options: options.value as MatchRecord['options'], moves };
  return { ok: true, kit, record, options: options.value, state };
}
