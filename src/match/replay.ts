import type { GameLogic } from './game';
import type { GameTypes } from './protocol';
import { type MatchRecord, namesOf, RECORD_VERSION } from './record';
import { check } from './schema';

export type RecordFault =
  'unreadable' | 'empty' | 'too-large' | 'encoding' | 'not-a-record' | 'damaged' | 'newer' | 'invalid';

/** Why a record is refused. `move` counts from 0, and is null when the error is not in a move. */
export interface RecordError {
  ok: false;
  move: number | null;
  /** The page says this in the player's language. */
  fault: RecordFault;
  /** The detail, in English. */
  message: string;
}

/** A record whose options and moves have all been checked against its game. */
export interface CheckedRecord<G extends GameTypes = GameTypes> {
  ok: true;
  logic: GameLogic<G>;
  /** It is at the newest version, and unknown fields are left out. */
  record: MatchRecord<G['move']>;
  options: G['options'];
  /** The state after the last move. */
  state: G['state'];
}

export function recordError(fault: RecordFault, message: string, move: number | null = null): RecordError {
  return { ok: false, move, fault, message };
}

export function describeRecordError({ move, message }: RecordError): string {
  return move === null ? message : `Move ${move}: ${message}`;
}

/** Checks and applies a record's moves in order, stopping at the first error. */
export function replayRecord<G extends GameTypes>(
  logic: GameLogic<G>,
  stored: MatchRecord<unknown>,
): CheckedRecord<G> | RecordError {
  const from = logic.upgradeRecord?.(stored) ?? stored;
  const options = check(logic.optionsSchema(from.seats.length), from.options);
  if (!options.ok) return recordError('invalid', `In the options, ${options.message}`);

  let state = logic.rules.start(from.seats.length, options.value);
  const moves: G['move'][] = [];
  for (const [index, given] of from.moves.entries()) {
    const move = check(logic.moveSchema, given);
    if (!move.ok) return recordError('invalid', move.message, index);
    const result = logic.rules.apply(state, move.value);
    if (!result.ok) return recordError('invalid', logic.describeRefusal(result, namesOf(from)), index);
    state = result.state;
    moves.push(move.value);
  }
  const checkedOptions = Object.fromEntries(Object.entries(options.value));
  const record = { ...from, version: RECORD_VERSION, options: checkedOptions, moves };
  return { ok: true, logic, record, options: options.value, state };
}
