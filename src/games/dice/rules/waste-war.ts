import { byVolleys, fumbledIn, type VolleyRules } from './by-volleys';
import { type Draft, dump, place } from './draft';
import { freeFaces, holders, holdsFittingDie } from './position';
import type { SeatMove } from './types';

function landed(draft: Draft): void {
  const { state } = draft;
  const best = freeFaces(state).findLast((face) => state.held.some((die) => die?.face === face));
  for (const seat of holders(state)) {
    if (state.held[seat]?.face === best) continue;
    if (best && holdsFittingDie(state, seat))
      dump(draft, seat, 'beaten', { cause: { kind: 'outranked', face: best } });
    else dump(draft, seat, 'taken', { cause: { kind: 'taken' } });
  }
  const racers = holders(state);
  if (racers.length === 1) place(draft, racers[0]);
}

function dash(draft: Draft, move: SeatMove): undefined {
  const { seat, ms } = move;
  place(draft, seat, { ms, fumbled: fumbledIn(move, seat) });
  for (const other of holders(draft.state)) {
    dump(draft, other, 'too-slow', { cause: { kind: 'beaten', by: seat }, fumbled: fumbledIn(move, other) });
  }
}

export const wasteWarRules: VolleyRules = byVolleys({ watched: () => false, landed, actions: { dash } });
