/** The steps from which every move is built. Each changes a draft (a private copy of the state) and adds events. */

import type { Outcome } from '../../../match/rules';
import { type Applied, allSeats, placesBy, refuse, type Seat } from '../../../match/rules';
import { colourToThrow, lidFor, seatsOf, supplyOf } from './position';
import { NO_SCORE } from './score';
import type {
  Bin,
  DiceEvent,
  DiceMove,
  DiceRefusal,
  DiceRules,
  DiceState,
  DieColour,
  DumpCause,
  DumpReason,
  HeldDie,
  PlayFacts,
  ThrownDie,
} from './types';

export type Draft = Applied<DiceState, DiceEvent>;

const CAN_CAPACITY = 40;

function emptyLid(): null[] {
  return [null, null, null, null, null, null];
}

export function startState(seats: number, startingDice: number, lids: number): DiceState {
  const all = allSeats(seats);
  return {
    supplies: all.map((seat) => all.map((colour) => (colour === seat ? startingDice : 0))),
    held: all.map(() => null),
    lids: Array.from({ length: lids }, emptyLid),
    dumped: [],
    sets: all.map(() => 0),
    turn: null,
    rollOff: null,
    volley: null,
    volleys: 0,
    scramble: false,
    round: null,
    scored: false,
    unscored: [],
    scores: all.map(() => NO_SCORE),
    out: [],
    winners: null,
    wonByLid: false,
  };
}

export function draftOf(state: DiceState): Draft {
  const copy: DiceState = {
    ...state,
    supplies: state.supplies.map((supply) => [...supply]),
    held: [...state.held],
    lids: state.lids.map((lid) => [...lid]),
    dumped: [...state.dumped],
    sets: [...state.sets],
  };
  return { ok: true, state: copy, events: [] };
}

export function takeFromSupply({ state }: Draft, seat: Seat, preferred?: DieColour): DieColour {
  const colour = colourToThrow(state, seat, preferred);
  state.supplies[seat][colour] -= 1;
  return colour;
}

export function throwDie(draft: Draft, seat: Seat, face: number, preferred?: DieColour): ThrownDie {
  const colour = takeFromSupply(draft, seat, preferred);
  draft.state.held[seat] = { face, colour };
  return { seat, face, colour };
}

function releaseHeld(state: DiceState, seat: Seat): HeldDie {
  const die = state.held[seat];
  if (!die) throw new Error(`Seat ${seat} holds no die.`);
  state.held[seat] = null;
  return die;
}

/** Where there is a trash can, every third die goes into it while it has room. */
function nextBin({ lids, dumped }: DiceState): Bin {
  return lids.length > 1 && dumped.length % 3 === 2 && dumped.length < CAN_CAPACITY * 3 ? 1 : 0;
}

export function dump(
  { state, events }: Draft,
  seat: Seat,
  reason: DumpReason,
  facts?: PlayFacts & { cause?: DumpCause },
): void {
  const { face, colour } = releaseHeld(state, seat);
  const bin = nextBin(state);
  state.dumped.push({ colour, bin });
  events.push({ type: 'dumped', seat, face, colour, bin, reason, ...facts });
}

/** Puts the seat's die in its free slot, and returns whether that won a set. */
export function place({ state, events }: Draft, seat: Seat, facts?: PlayFacts): boolean {
  const { face, colour } = releaseHeld(state, seat);
  const lid = lidFor(state, face);
  state.lids[lid][face - 1] = { seat, colour };
  events.push({ type: 'placed', seat, face, colour, lid, ...facts });

  const dice = state.lids.flat();
  if (!dice.every((die) => die !== null)) return false;
  for (const die of dice) state.supplies[seat][die.colour] += 1;
  state.lids = state.lids.map(emptyLid);
  state.sets[seat] += 1;
  events.push({ type: 'set', seat, dice: dice.length, colours: dice.map((die) => die.colour) });
  return true;
}

export function goOut({ state, events }: Draft, seats: Seat[]): void {
  if (seats.length > 0) state.out = [...state.out, seats];
  for (const seat of seats) events.push({ type: 'out', seat });
}

/** The winners are first, and the others are placed by how long they stayed in, or in a round by their dice. */
function outcomeOf(state: DiceState): Outcome | null {
  const { winners, out } = state;
  const lasted = (seat: Seat): number =>
    state.round ? supplyOf(state, seat) : [...out, [seat]].findIndex((seats) => seats.includes(seat));
  return (
    winners && {
      winners,
      places: placesBy(seatsOf(state).map((seat) => (winners.includes(seat) ? Infinity : lasted(seat)))),
    }
  );
}

export function finish({ state, events }: Draft, winners: Seat[], byLid: boolean): void {
  state.winners = winners;
  state.wonByLid = byLid;
  state.turn = null;
  events.push({ type: 'over', winners, byLid });
}

export function checkFaces(state: DiceState, faces: (number | null)[], throwers: Seat[]): DiceRefusal | null {
  const seats = seatsOf(state);
  if (faces.length !== seats.length) {
    return refuse({ code: 'face-count', faces: faces.length, seats: seats.length });
  }
  for (const seat of seats) {
    const throws = throwers.includes(seat);
    if (throws && faces[seat] === null) return refuse({ code: 'no-face', seat });
    if (!throws && faces[seat] !== null) {
      return refuse({ code: 'extra-face', seat });
    }
  }
  return null;
}

export function notInThisGame(move: DiceMove): DiceRefusal {
  return refuse({ code: 'wrong-game', move: move.type });
}

type VariantRules = Pick<DiceRules, 'start' | 'apply' | 'canDump' | 'needed' | 'lidCounts'>;

/** Adds what all five games share: no secrets, no moves after the end, and none by a seat that doesn't exist. */
export function diceRules(own: VariantRules): DiceRules {
  return {
    ...own,
    apply(state, move) {
      if (state.winners) return refuse({ code: 'over' });
      const seats = state.supplies.length;
      if ('seat' in move && move.seat !== undefined && !state.supplies[move.seat]) {
        return refuse({ code: 'no-seat', seat: move.seat, seats });
      }
      return own.apply(state, move);
    },
    view: (state) => state,
    redact: (event) => event,
    outcome: outcomeOf,
  };
}
