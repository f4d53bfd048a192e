import { refuse, type Seat } from '../../../match/rules';
import {
  checkFaces,
  type Draft,
  diceRules,
  draftOf,
  dump,
  finish,
  notInThisGame,
  startState,
  throwDie,
} from './draft';
import { freeFaces, holders, mostOnLids, seatsWithDice, supplyOf } from './position';
import type { DiceMove, DiceRefusal, DiceRules, DiceState, DumpReason } from './types';

type Action = 'dash' | 'dump' | 'caught';

interface Variant {
  /** Whether the next volley is one in which waiting is punished. */
  watched(state: DiceState): boolean;
  /** What happens by itself once the dice are down. */
  landed?(draft: Draft): void;
  /** What a seat that holds a die can do with it. */
  actions: Partial<Record<Action, (draft: Draft, seat: Seat, ms?: number) => DiceRefusal | undefined>>;
}

export interface VolleyRules extends DiceRules {
  watched(state: DiceState): boolean;
}

export function dumpHeld(draft: Draft, reason: DumpReason): void {
  for (const seat of holders(draft.state)) dump(draft, seat, reason);
}

/** Seats go out, and the game ends, only when no die of the volley is held any more. */
function settle(draft: Draft): Draft {
  const { state, events } = draft;
  if (!state.volley || holders(state).length > 0) return draft;
  const { seats } = state.volley;
  state.volley = null;
  for (const seat of seats) if (supplyOf(state, seat) === 0) events.push({ type: 'out', seat });

  const alive = seatsWithDice(state);
  if (alive.length === 1) finish(draft, alive, false);
  if (alive.length === 0) finish(draft, mostOnLids(state, seats), true);
  return draft;
}

/** The rules of a game in which every seat throws at once. */
export function byVolleys(variant: Variant): VolleyRules {
  function volley(before: DiceState, move: DiceMove & { type: 'volley' }): Draft | DiceRefusal {
    if (before.volley) return refuse({ code: 'dice-held' });
    const seats = seatsWithDice(before);
    const refusal = checkFaces(before, move.faces, seats);
    if (refusal) return refusal;

    const draft = draftOf(before);
    draft.state.volley = { seats, watched: variant.watched(before) };
    const dice = seats.map((seat) => throwDie(draft, seat, move.faces[seat] as number));
    draft.events.push({ type: 'thrown', dice, volley: draft.state.volley });
    variant.landed?.(draft);
    return settle(draft);
  }

  function sweep(before: DiceState): Draft | DiceRefusal {
    if (!before.volley) return refuse({ code: 'nothing-held' });
    const draft = draftOf(before);
    dumpHeld(draft, 'too-slow');
    return settle(draft);
  }

  const rules = diceRules({
    canDump: 'dump' in variant.actions,
    needed: freeFaces,
    // The lid decides only if every seat runs out in the same volley, so only when all have few dice.
    lidCounts: (state) => seatsWithDice(state).every((seat) => !state.winners && supplyOf(state, seat) <= 6),
    start: (seats, { startingDice }) => startState(seats, startingDice, 1),
    apply(state, move) {
      if (move.type === 'roll' || move.type === 'roll-off') return notInThisGame(move);
      if (move.type === 'volley') return volley(state, move);
      if (move.type === 'sweep') return sweep(state);
      const act = variant.actions[move.type];
      if (!act) return notInThisGame(move);
      if (!state.held[move.seat]) return refuse({ code: 'no-die', seat: move.seat });
      const draft = draftOf(state);
      return act(draft, move.seat, move.ms) ?? settle(draft);
    },
  });
  return { ...rules, watched: variant.watched };
}
