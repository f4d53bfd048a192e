/** The steps of which every move is made. They change a private copy of the state, and note events. */
import { type Applied, allSeats, type Refusal, refuse, type Seat, who } from '../../../match/rules';
import { colourToThrow, lidFor, seatsOf } from './position';
import type {
  Bin,
  DiceEvent,
  DiceMove,
  DiceRules,
  DiceState,
  DieColour,
  DumpReason,
  HeldDie,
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
    winners: null,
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

export function takeFromSupply({ state }: Draft, seat: Seat, wish?: DieColour): DieColour {
  const colour = colourToThrow(state, seat, wish);
  state.supplies[seat][colour] -= 1;
  return colour;
}

export function throwDie(draft: Draft, seat: Seat, face: number, wish?: DieColour): ThrownDie {
  const colour = takeFromSupply(draft, seat, wish);
  draft.state.held[seat] = { face, colour };
  return { seat, face, colour };
}

function letGo(state: DiceState, seat: Seat): HeldDie {
  const die = state.held[seat];
  if (!die) throw new Error(`Seat ${seat} holds no die.`);
  state.held[seat] = null;
  return die;
}

/** Where there is a trash can, every third die goes into it while it has room. */
function nextBin({ lids, dumped }: DiceState): Bin {
  return lids.length > 1 && dumped.length % 3 === 2 && dumped.length < CAN_CAPACITY * 3 ? 1 : 0;
}

export function dump({ state, events }: Draft, seat: Seat, reason: DumpReason): void {
  const { face, colour } = letGo(state, seat);
  const bin = nextBin(state);
  state.dumped.push({ colour, bin });
  events.push({ type: 'dumped', seat, face, bin, reason });
}

/** Puts the seat's die in its free slot, and says whether that won a set. */
export function place({ state, events }: Draft, seat: Seat): boolean {
  const { face, colour } = letGo(state, seat);
  const lid = lidFor(state, face);
  state.lids[lid][face - 1] = { seat, colour };
  events.push({ type: 'placed', seat, face, lid });

  const dice = state.lids.flat();
  if (!dice.every((die) => die !== null)) return false;
  for (const die of dice) state.supplies[seat][die.colour] += 1;
  state.lids = state.lids.map(emptyLid);
  state.sets[seat] += 1;
  events.push({ type: 'set', seat, dice: dice.length });
  return true;
}

export function finish({ state, events }: Draft, winners: Seat[], byLid: boolean): void {
  state.winners = winners;
  state.turn = null;
  events.push({ type: 'over', winners, byLid });
}

export function checkFaces(state: DiceState, faces: (number | null)[], throwers: Seat[]): Refusal | null {
  const seats = seatsOf(state);
  if (faces.length !== seats.length) {
    return refuse('face-count', `It lists ${faces.length} faces for ${seats.length} seats.`);
  }
  for (const seat of seats) {
    const throws = throwers.includes(seat);
    if (throws && faces[seat] === null) return refuse('no-face', `${who(seat)} throws, but has no face.`);
    if (!throws && faces[seat] !== null) {
      return refuse('extra-face', `${who(seat)} has a face, but is not throwing.`);
    }
  }
  return null;
}

export function notInThisGame(move: DiceMove): Refusal {
  return refuse('wrong-game', `This game has no "${move.type}" move.`);
}

type OwnRules = Pick<DiceRules, 'start' | 'apply' | 'canDump' | 'needed' | 'lidCounts'>;

/** Adds what all five games share: no secrets, no moves after the end, and none by absent seats. */
export function diceRules(own: OwnRules): DiceRules {
  return {
    ...own,
    apply(state, move) {
      if (state.winners) return refuse('over', 'The game is already over.');
      const seats = state.supplies.length;
      if ('seat' in move && !state.supplies[move.seat]) {
        return refuse('no-seat', `There is no seat ${move.seat}: the seats are 0 to ${seats - 1}.`);
      }
      return own.apply(state, move);
    },
    view: (state) => state,
    redact: (event) => event,
    outcome: ({ winners }) => winners && { winners },
  };
}
