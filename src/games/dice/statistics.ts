/** What a dice record tells about each seat's play. */

import type { Kit } from '../../match/game';
import type { MatchRecord } from '../../match/record';
import { replayRecord } from '../../match/replay';
import { seatsOf, supplyOf } from './rules/position';
import type { DiceState } from './rules/types';
import type { RecordedDiceMove } from './schemas';

export interface SeatTally {
  /** How often each face came up. */
  faces: number[];
  reactionsMs: number[];
  penalties: number;
}

/** A record of another game gives empty tallies. */
export function tallySeats({ seats, moves }: MatchRecord): SeatTally[] {
  const tallies = seats.map((): SeatTally => ({ faces: [0, 0, 0, 0, 0, 0], reactionsMs: [], penalties: 0 }));
  for (const move of moves as RecordedDiceMove[]) {
    if (move.type === 'roll') tallies[move.seat].faces[move.face - 1] += 1;
    else if (move.type === 'caught') tallies[move.seat].penalties += 1;
    else if ((move.type === 'dash' || move.type === 'dump') && move.ms !== undefined) {
      tallies[move.seat].reactionsMs.push(move.ms);
    } else if (move.type === 'volley' || move.type === 'roll-off') {
      for (const [seat, face] of move.faces.entries()) if (face !== null) tallies[seat].faces[face - 1] += 1;
    }
  }
  return tallies;
}

/** Every seat's supply at the start, and after each throw or volley. */
export function suppliesOverTime(kit: Kit, record: MatchRecord): number[][] {
  const counts = (state: DiceState): number[] => seatsOf(state).map((seat) => supplyOf(state, seat));
  const points = [counts(kit.rules.start(record.seats.length, record.options) as DiceState)];
  replayRecord(kit, record, ({ move, state }) => {
    if (move.type !== 'roll-off' && !(state as DiceState).volley) points.push(counts(state as DiceState));
  });
  return points;
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length === 0 ? null : (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function least(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((a, b) => Math.min(a, b));
}
