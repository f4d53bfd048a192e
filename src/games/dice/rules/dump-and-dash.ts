import { type Refusal, refuse, type Seat, who } from '../../../match/rules';
import { byVolleys, dumpHeld, type VolleyRules } from './by-volleys';
import { type Draft, dump, place, takeFromSupply } from './draft';
import { freeFaces, holdsFittingDie, seatsWithDice, supplyOf } from './position';
import type { DiceState, HeldDie } from './types';

const WAITING_PENALTY = 5;

/** Waiting can win a set only if other dice could fill every other free slot. */
function watched(state: DiceState): boolean {
  const free = freeFaces(state).length;
  return free >= 2 && free <= seatsWithDice(state).length;
}

function dash(draft: Draft, seat: Seat): undefined {
  if (!holdsFittingDie(draft.state, seat)) dump(draft, seat, 'taken');
  else if (place(draft, seat)) dumpHeld(draft, 'too-slow');
}

function discard(draft: Draft, seat: Seat): Refusal | undefined {
  if (holdsFittingDie(draft.state, seat)) {
    return refuse('slot-free', `${who(seat)} can't dump a die whose slot is free.`);
  }
  dump(draft, seat, 'taken');
}

function caught(draft: Draft, seat: Seat): Refusal | undefined {
  const { state, events } = draft;
  if (!state.volley?.watched)
    return refuse('not-watched', 'Nobody can be caught: this volley is not watched.');
  if (!holdsFittingDie(state, seat)) {
    return refuse('slot-taken', `${who(seat)} was not waiting: the die's slot is taken.`);
  }
  const { face } = state.held[seat] as HeldDie;
  dump(draft, seat, 'caught');
  const length = Math.min(WAITING_PENALTY, supplyOf(state, seat));
  const colours = Array.from({ length }, () => takeFromSupply(draft, seat));
  for (const colour of colours) state.dumped.push({ colour, bin: 0 });
  events.push({ type: 'fined', seat, face, colours });
}

export const dumpAndDash: VolleyRules = byVolleys({ watched, actions: { dash, dump: discard, caught } });
