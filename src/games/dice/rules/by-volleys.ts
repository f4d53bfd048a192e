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
import {
  freeFaces,
  holders,
  holdsFittingDie,
  mostOnLids,
  seatsOf,
  seatsWithDice,
  supplyOf,
} from './position';
import { afterPress } from './score';
import type { DiceMove, DiceRefusal, DiceRules, DiceState, DumpCause, PlayDetails, SeatMove } from './types';

export const ROUND_PLAYER: Seat = 0;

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

function countCleanPlays({ state, events }: Draft): void {
  for (const event of events) {
    if ((event.type !== 'placed' && event.type !== 'dumped') || event.ms === undefined || event.fumbled)
      continue;
    const score = state.scores[event.seat];
    state.scores = state.scores.with(event.seat, { ...score, cleanPlays: score.cleanPlays + 1 });
  }
}

/** A round ends with its last volley, once its player's press in that is known. The most dice win. */
function settleRound(draft: Draft, volleys: number): void {
  const { state } = draft;
  if (state.volley || state.volleys < volleys || state.unscored.includes(ROUND_PLAYER)) return;
  const most = Math.max(...seatsOf(state).map((seat) => supplyOf(state, seat)));
  finish(
    draft,
    seatsOf(state).filter((seat) => supplyOf(state, seat) === most),
    false,
  );
}

/** Seats go out, and the game ends, only when no die of the volley is held any more. */
function settle(draft: Draft): Draft {
  const { state } = draft;
  const ended = holders(state).length === 0 ? state.volley : null;
  countCleanPlays(draft);
  if (ended) state.volley = null;
  if (state.round) settleRound(draft, state.round.volleys);
  else if (ended) {
    goOut(
      draft,
      ended.seats.filter((seat) => supplyOf(state, seat) === 0),
    );
    const alive = seatsWithDice(state);
    if (alive.length === 1) finish(draft, alive, false);
    if (alive.length === 0) finish(draft, mostOnLids(state, ended.seats), true);
  }
  return draft;
}

function firstPress(
  before: DiceState,
  { seat, result, ms }: DiceMove & { type: 'first-press' },
): Draft | DiceRefusal {
  if (!before.unscored.includes(seat)) return refuse({ code: 'no-press-awaited', seat });
  const draft = draftOf(before);
  const { state, events } = draft;
  const was = before.scores[seat];
  const score = afterPress(was, { result, ms }, state.scramble);
  state.scores = state.scores.with(seat, score);
  state.unscored = state.unscored.filter((other) => other !== seat);
  if (state.round && seat === ROUND_PLAYER) state.round = { ...state.round, before: null };
  const brokenStreak = result === 'right' ? 0 : was.streak;
  events.push({ type: 'scored', seat, result, ms, points: score.points - was.points, brokenStreak });
  return settle(draft);
}

function takeBack({ round }: DiceState): Draft | DiceRefusal {
  if (!round?.before) return refuse({ code: 'nothing-to-take-back' });
  const state = { ...round.before, round: { ...round, before: null, isRedo: true } };
  return { ok: true, state, events: [{ type: 'taken-back' }] };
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
    if (before.round?.before) return refuse({ code: 'press-awaited' });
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
    state.unscored = state.scored ? holders(state) : [];
    state.round &&= {
      ...state.round,
      before: state.unscored.includes(ROUND_PLAYER) ? before : null,
      isRedo: false,
    };
    return settle(draft);
  }

  const rules = diceRules({
    canDump: 'dump' in variant.actions,
    needed: freeFaces,
    // The lid decides only if every seat runs out in the same volley, so only when all have few dice.
    lidCounts: (state) =>
      state.winners || state.round
        ? state.wonByLid
        : seatsWithDice(state).every((seat) => supplyOf(state, seat) <= 6),
    start: (seats, { startingDice, style, pace, volleys }) => ({
      ...startState(seats, startingDice, 1),
      scramble: style === 'scramble',
      round: volleys ? { volleys, before: null, isRedo: false } : null,
      scored: pace === 'rising' || volleys !== undefined,
    }),
    apply(state, move) {
      if (move.type === 'roll' || move.type === 'roll-off') return notInThisGame(move);
      if (move.type === 'volley') return volley(state, move);
      if (move.type === 'sweep') return sweep(state, move);
      if (move.type === 'first-press') return firstPress(state, move);
      if (move.type === 'take-back') return takeBack(state);
      const act = variant.actions[move.type];
      if (!act) return notInThisGame(move);
      if (!state.held[move.seat]) return refuse({ code: 'no-die', seat: move.seat });
      const draft = draftOf(state);
      return act(draft, move) ?? settle(draft);
    },
  });
  return { ...rules, watched: variant.watched };
}
