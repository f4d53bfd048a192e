import type { Seat } from '../../../match/rules';
import { byVolleys, dumpHeld, type VolleyRules } from './by-volleys';
import { type Draft, dump, place } from './draft';
import { freeFaces, holders, holdsFittingDie } from './position';

function landed(draft: Draft): void {
  const { state } = draft;
  const best = freeFaces(state).findLast((face) => state.held.some((die) => die?.face === face));
  for (const seat of holders(state)) {
    if (state.held[seat]?.face !== best) dump(draft, seat, holdsFittingDie(state, seat) ? 'beaten' : 'taken');
  }
  const racers = holders(state);
  if (racers.length === 1) place(draft, racers[0]);
}

function dash(draft: Draft, seat: Seat, ms?: number): undefined {
  place(draft, seat, ms);
  dumpHeld(draft, 'too-slow');
}

export const wasteWarRules: VolleyRules = byVolleys({ watched: () => false, landed, actions: { dash } });
