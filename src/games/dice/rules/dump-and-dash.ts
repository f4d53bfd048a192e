import { refuse, type Seat } from '../../../match/rules';
import { beatenBy, byVolleys, closeCause, fumbledIn, type VolleyRules } from './by-volleys';
import { type Draft, dump, place, takeFromSupply } from './draft';
import { freeFaces, holders, holdsFittingDie, seatsWithDice, spareDiceOf } from './position';
import type { DiceRefusal, DiceState, DumpCause, HeldDie, SeatMove } from './types';

const WAITING_PENALTY = 5;

/** Waiting can win a set only if other dice could fill every other free slot. */
function watched(state: DiceState): boolean {
  const free = freeFaces(state).length;
  return free >= 2 && free <= seatsWithDice(state).length;
}

function discard(draft: Draft, move: SeatMove): DiceRefusal | undefined {
  const { seat, ms, behindMs } = move;
  if (holdsFittingDie(draft.state, seat)) return refuse({ code: 'slot-free', seat });
  const by = beatenBy(draft.state, seat);
  const cause: DumpCause = by === undefined ? { kind: 'taken' } : { kind: 'beaten', by, behindMs };
  dump(draft, seat, 'taken', { cause, ms, fumbled: fumbledIn(move, seat) });
}

function dash(draft: Draft, move: SeatMove): DiceRefusal | undefined {
  const { state } = draft;
  const { seat, ms } = move;
  if (!holdsFittingDie(state, seat)) return discard(draft, move);
  const { face } = state.held[seat] as HeldDie;
  // Asked before the die is placed, as a set empties the lid.
  const beaters = state.held.map((die, other) => (die?.face === face ? seat : beatenBy(state, other)));
  if (!place(draft, seat, { ms, fumbled: fumbledIn(move, seat) })) return;
  for (const other of holders(state)) {
    const by = beaters[other];
    const cause: DumpCause = by === undefined ? { kind: 'set', by: seat } : { kind: 'beaten', by };
    dump(draft, other, 'too-slow', { cause, fumbled: fumbledIn(move, other) });
  }
}

function caught(draft: Draft, move: SeatMove): DiceRefusal | undefined {
  const { state, events } = draft;
  const { seat, ms } = move;
  if (!state.volley?.watched) return refuse({ code: 'not-watched' });
  if (!holdsFittingDie(state, seat)) return refuse({ code: 'slot-taken', seat });
  const { face } = state.held[seat] as HeldDie;
  const fumbled = fumbledIn(move, seat);
  dump(draft, seat, 'caught', { cause: closeCause(state, seat, move), fumbled });
  const length = Math.min(WAITING_PENALTY, spareDiceOf(state, seat));
  const colours = Array.from({ length }, () => takeFromSupply(draft, seat));
  for (const colour of colours) state.dumped.push({ colour, bin: 0 });
  events.push({ type: 'fined', seat, face, colours, ms, fumbled });
}

/** Whether a wrong DASH by this seat would cost it a die now, or else why not. */
export function spillRefusal(state: DiceState, seat: Seat): DiceRefusal | undefined {
  if (!state.scramble) return refuse({ code: 'scramble-only', move: 'spill' });
  if (!state.volley?.slotTaken.includes(seat)) return refuse({ code: 'spill-slot-free', seat });
  if (state.volley.spilled.includes(seat)) return refuse({ code: 'spilled-already', seat });
  return spareDiceOf(state, seat) === 0 ? refuse({ code: 'nothing-to-spill', seat }) : undefined;
}

function spillFromSupply(draft: Draft, seat: Seat): void {
  const { state, events } = draft;
  const colour = takeFromSupply(draft, seat);
  state.dumped.push({ colour, bin: 0 });
  state.volley &&= { ...state.volley, spilled: [...state.volley.spilled, seat] };
  events.push({ type: 'spilled', seat, colour });
}

function spill(draft: Draft, { seat }: SeatMove): DiceRefusal | undefined {
  const refusal = spillRefusal(draft.state, seat);
  if (!refusal) spillFromSupply(draft, seat);
  return refusal;
}

/** If this cost less than both dice, pressing DUMP without reading the die would be the best way to play. */
function wrongDump(draft: Draft, { seat, ms }: SeatMove): DiceRefusal | undefined {
  const { state } = draft;
  if (!state.scramble) return refuse({ code: 'scramble-only', move: 'wrong-dump' });
  if (!holdsFittingDie(state, seat)) return refuse({ code: 'dump-was-right', seat });
  dump(draft, seat, 'wrong-dump', { cause: { kind: 'wrong-dump' }, ms, fumbled: true });
  if (spareDiceOf(state, seat) > 0) spillFromSupply(draft, seat);
}

export const dumpAndDashRules: VolleyRules = byVolleys({
  watched,
  actions: { dash, dump: discard, 'wrong-dump': wrongDump, caught, spill },
});
