import { refuse, type Seat } from '../../../match/rules';
import {
  checkFaces,
  type Draft,
  diceRules,
  draftOf,
  dump,
  finish,
  goOut,
  notInThisGame,
  startState,
  throwDie,
} from './draft';
import { freeFaces, holders, holdsFittingDie, mostOnLids, seatsWithDice, supplyOf } from './position';
import { scoreEvent } from './score';
import type { DiceMove, DiceRefusal, DiceRules, DiceState, DumpCause, PlayDetails, SeatMove } from './types';

interface Variant {
  /** Whether the next volley is one in which waiting is punished. */
  watched(state: DiceState): boolean;
  /** What happens by itself once the dice are down. */
  landed?(draft: Draft): void;
  /** What a seat that holds a die can do with it. */
  actions: Partial<Record<SeatMove['type'], (draft: Draft, move: SeatMove) => DiceRefusal | undefined>>;
}

export interface VolleyRules extends DiceRules {
  watched(state: DiceState): boolean;
}

/** The seat that put a die in this seat's slot during the volley, if one did. */
export function beatenBy({ held, lids, volley }: DiceState, seat: Seat): Seat | undefined {
  const die = held[seat];
  return die && !volley?.slotTaken.includes(seat) ? lids[0][die.face - 1]?.seat : undefined;
}

/** Why a seat's time was up: a rival's lid came down, or the pace's limit passed. */
export function closeCause(state: DiceState, seat: Seat, { lidBy }: PlayDetails): DumpCause {
  const by = beatenBy(state, seat);
  const fitted = holdsFittingDie(state, seat);
  if (by !== undefined) return { kind: 'beaten', by };
  return lidBy !== undefined && state.supplies[lidBy]
    ? { kind: 'lid', by: lidBy, fitted }
    : { kind: 'time', fitted };
}

export function fumbledIn({ fumbled }: PlayDetails, seat: Seat): true | undefined {
  return fumbled?.includes(seat) || undefined;
}

/** Seats go out, and the game ends, only when no die of the volley is held any more. */
function settle(draft: Draft): Draft {
  const { state, events } = draft;
  state.scores = events.reduce(scoreEvent, state.scores);
  if (!state.volley || holders(state).length > 0) return draft;
  const { seats } = state.volley;
  state.volley = null;
  goOut(
    draft,
    seats.filter((seat) => supplyOf(state, seat) === 0),
  );
  const alive = seatsWithDice(state);
  if (alive.length === 1) finish(draft, alive, false);
  if (alive.length === 0) finish(draft, mostOnLids(state, seats), true);
  return draft;
}

function sweep(before: DiceState, move: DiceMove & { type: 'sweep' }): Draft | DiceRefusal {
  const { seat } = move;
  if (seat === undefined) {
    if (!before.volley) return refuse({ code: 'nothing-held' });
  } else if (!before.scramble) return refuse({ code: 'scramble-only', move: move.type });
  else if (!before.held[seat]) return refuse({ code: 'no-die', seat });
  const draft = draftOf(before);
  for (const each of seat === undefined ? holders(before) : [seat]) {
    dump(draft, each, 'too-slow', { cause: closeCause(before, each, move), fumbled: fumbledIn(move, each) });
  }
  return settle(draft);
}

/** The rules of a game in which every seat throws at once. */
export function byVolleys(variant: Variant): VolleyRules {
  function volley(before: DiceState, { faces }: DiceMove & { type: 'volley' }): Draft | DiceRefusal {
    if (before.volley) return refuse({ code: 'dice-held' });
    const seats = seatsWithDice(before);
    const refusal = checkFaces(before, faces, seats);
    if (refusal) return refusal;
    const draft = draftOf(before);
    const { state, events } = draft;
    const dice = seats.map((seat) => throwDie(draft, seat, faces[seat] as number));
    const slotTaken = seats.filter((seat) => !holdsFittingDie(state, seat));
    state.volley = { seats, watched: variant.watched(before), slotTaken, spilled: [] };
    state.volleys += 1;
    events.push({ type: 'thrown', dice, volley: state.volley });
    variant.landed?.(draft);
    return settle(draft);
  }

  const rules = diceRules({
    canDump: 'dump' in variant.actions,
    needed: freeFaces,
    // The lid decides only if every seat runs out in the same volley, so only when all have few dice.
    lidCounts: (state) =>
      state.winners ? state.wonByLid : seatsWithDice(state).every((seat) => supplyOf(state, seat) <= 6),
    start: (seats, { startingDice, style }) => ({
      ...startState(seats, startingDice, 1),
      scramble: style === 'scramble',
    }),
    apply(state, move) {
      if (move.type === 'roll' || move.type === 'roll-off') return notInThisGame(move);
      if (move.type === 'volley') return volley(state, move);
      if (move.type === 'sweep') return sweep(state, move);
      const act = variant.actions[move.type];
      if (!act) return notInThisGame(move);
      if (!state.held[move.seat]) return refuse({ code: 'no-die', seat: move.seat });
      const draft = draftOf(state);
      return act(draft, move) ?? settle(draft);
    },
  });
  return { ...rules, watched: variant.watched };
}
