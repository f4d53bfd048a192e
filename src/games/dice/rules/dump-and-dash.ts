import { refuse, type Seat } from '../../../match/rules';
import { byVolleys, dumpHeld, type VolleyRules } from './by-volleys';
import { type Draft, dump, place, takeFromSupply } from './draft';
import { freeFaces, holdsFittingDie, seatsWithDice, supplyOf } from './position';
import type { DiceRefusal, DiceState, HeldDie } from './types';

const WAITING_PENALTY = 5;

/** Waiting can win a set only if other dice could fill every other free slot. */
function watched(state: DiceState): boolean {
  const free = freeFaces(state).length;
  return free >= 2 && free <= seatsWithDice(state).length;
}

function dash(draft: Draft, seat: Seat, ms?: number): undefined {
  if (!holdsFittingDie(draft.state, seat)) dump(draft, seat, 'taken', ms);
  else if (place(draft, seat, ms)) dumpHeld(draft, 'too-slow');
}

function discard(draft: Draft, seat: Seat, ms?: number): DiceRefusal | undefined {
  if (holdsFittingDie(draft.state, seat)) {
    return refuse({ code: 'slot-free', seat });
  }
  dump(draft, seat, 'taken', ms);
}

function caught(draft: Draft, seat: Seat, ms?: number): DiceRefusal | undefined {
  const { state, events } = draft;
  if (!state.volley?.watched) return refuse({ code: 'not-watched' });
  if (!holdsFittingDie(state, seat)) {
    return refuse({ code: 'slot-taken', seat });
  }
  const { face } = state.held[seat] as HeldDie;
  dump(draft, seat, 'caught');
  const length = Math.min(WAITING_PENALTY, supplyOf(state, seat));
  const colours = Array.from({ length }, () => takeFromSupply(draft, seat));
  for (const colour of colours) state.dumped.push({ colour, bin: 0 });
  events.push({ type: 'fined', seat, face, colours, ms });
}

export const dumpAndDashRules: VolleyRules = byVolleys({ watched, actions: { dash, dump: discard, caught } });
