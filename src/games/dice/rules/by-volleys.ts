import { type Refusal, refuse, type Seat, who } from '../../../match/rules';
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
import type { DiceMove, DiceRules, DiceState, DumpReason } from './types';

type Action = 'dash' | 'dump' | 'caught';

interface Way {
  /** Whether the next volley is one in which waiting is punished. */
  watched(state: DiceState): boolean;
  /** What happens by itself once the dice are down. */
  landed?(draft: Draft): void;
  /** What a seat that holds a die can do with it. */
  actions: Partial<Record<Action, (draft: Draft, seat: Seat) => Refusal | undefined>>;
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
export function byVolleys(way: Way): VolleyRules {
  function volley(before: DiceState, move: DiceMove & { type: 'volley' }): Draft | Refusal {
    if (before.volley) return refuse('dice-held', 'Dice of the last volley are still held.');
    const seats = seatsWithDice(before);
    const refusal = checkFaces(before, move.faces, seats);
    if (refusal) return refusal;

    const draft = draftOf(before);
    draft.state.volley = { seats, watched: way.watched(before) };
    const dice = seats.map((seat) => throwDie(draft, seat, move.faces[seat] as number));
    draft.events.push({ type: 'thrown', dice });
    way.landed?.(draft);
    return settle(draft);
  }

  function sweep(before: DiceState): Draft | Refusal {
    if (!before.volley) return refuse('nothing-held', 'There is nothing to sweep: no die is held.');
    const draft = draftOf(before);
    dumpHeld(draft, 'too-slow');
    return settle(draft);
  }

  const rules = diceRules({
    canDump: 'dump' in way.actions,
    needed: freeFaces,
    // The lid decides only if all run out together, which takes supplies that are nearly spent.
    lidCounts: (state) => seatsWithDice(state).every((seat) => !state.winners && supplyOf(state, seat) <= 6),
    start: (seats, { startingDice }) => startState(seats, startingDice, 1),
    apply(state, move) {
      if (move.type === 'roll' || move.type === 'roll-off') return notInThisGame(move);
      if (move.type === 'volley') return volley(state, move);
      if (move.type === 'sweep') return sweep(state);
      const act = way.actions[move.type];
      if (!act) return notInThisGame(move);
      if (!state.held[move.seat]) return refuse('no-die', `${who(move.seat)} holds no die.`);
      const draft = draftOf(state);
      return act(draft, move.seat) ?? settle(draft);
    },
  });
  return { ...rules, watched: way.watched };
}
