/** What a dice record tells about each seat's play. */
import type { MatchRecord } from '../../match/record';
import { allSeats } from '../../match/rules';
import { FACES, seatsOf, supplyOf } from './rules/position';
import type { DiceOptions, DiceRules, DiceState } from './rules/types';
import type { RecordedDiceMove } from './schemas';

/** `faces` has each face thrown, and `penalties` a 1 for each time caught waiting. */
export type DiceSamples = Record<'faces' | 'reactionsMs' | 'penalties', number[]>;

export function samplesOf(moves: readonly RecordedDiceMove[], seats: number): DiceSamples[] {
  const samples = allSeats(seats).map((): DiceSamples => ({ faces: [], reactionsMs: [], penalties: [] }));
  for (const move of moves) {
    if (move.type === 'roll') samples[move.seat].faces.push(move.face);
    else if (move.type === 'caught') samples[move.seat].penalties.push(1);
    else if ((move.type === 'dash' || move.type === 'dump') && move.ms !== undefined) {
      samples[move.seat].reactionsMs.push(move.ms);
    } else if (move.type === 'volley' || move.type === 'roll-off') {
      for (const [seat, face] of move.faces.entries()) if (face !== null) samples[seat].faces.push(face);
    }
  }
  return samples;
}

/** How often each of 1 to 6 is in the list. */
export function countFaces(faces: readonly number[]): number[] {
  return FACES.map((face) => faces.filter((each) => each === face).length);
}

/** Every seat's supply at the start, and after each throw or volley. */
export function suppliesOverTime(
  rules: DiceRules,
  { seats, moves }: MatchRecord<RecordedDiceMove>,
  options: DiceOptions,
): number[][] {
  const counts = (state: DiceState): number[] => seatsOf(state).map((seat) => supplyOf(state, seat));
  let state = rules.start(seats.length, options);
  const points = [counts(state)];
  for (const move of moves) {
    const result = rules.apply(state, move);
    if (!result.ok) break;
    state = result.state;
    if (move.type !== 'roll-off' && !state.volley) points.push(counts(state));
  }
  return points;
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length === 0 ? null : (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function minimum(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((a, b) => Math.min(a, b));
}
