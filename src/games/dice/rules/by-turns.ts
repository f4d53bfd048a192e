import { allSeats, refuse, type Seat } from '../../../match/rules';
import {
  checkFaces,
  type Draft,
  diceRules,
  draftOf,
  dump,
  finish,
  goOut,
  notInThisGame,
  place,
  startState,
  throwDie,
} from './draft';
import { lidFor, mostOnLids, seatsOf, seatsWithDice } from './position';
import type { DiceMove, DiceRefusal, DiceRules, DiceState } from './types';

interface Variant {
  lids: number;
  needed(state: DiceState): number[];
  /** Whether a game in which no set was made goes to whoever placed most. */
  lidDecides: boolean;
}

function rollOff(state: DiceState, faces: (number | null)[]): Draft | DiceRefusal {
  if (!state.rollOff) return refuse({ code: 'no-roll-off' });
  const refusal = checkFaces(state, faces, state.rollOff);
  if (refusal) return refusal;

  const dice = state.rollOff.map((seat) => ({ seat, colour: seat, face: faces[seat] as number }));
  const highest = Math.max(...dice.map((die) => die.face));
  const leaders = state.rollOff.filter((seat) => faces[seat] === highest);
  const next = leaders.length === 1 ? { rollOff: null, turn: leaders[0] } : { rollOff: leaders };
  return { ok: true, state: { ...state, ...next }, events: [{ type: 'rolled-off', dice, leaders }] };
}

function nextSeat(alive: Seat[], after: Seat): Seat {
  return alive.find((seat) => seat > after) ?? alive[0];
}

/** The rules of a game in which seats take turns to throw one die. */
export function byTurns(variant: Variant): DiceRules {
  const lidCounts = (state: DiceState): boolean =>
    variant.lidDecides && state.sets.every((sets) => sets === 0);

  function roll(before: DiceState, move: DiceMove & { type: 'roll' }): Draft | DiceRefusal {
    const { seat, face } = move;
    if (before.turn === null) return refuse({ code: 'roll-off-first' });
    if (before.turn !== seat) {
      return refuse({ code: 'not-your-turn', seat, turn: before.turn });
    }
    const draft = draftOf(before);
    const { state, events } = draft;
    events.push({ type: 'thrown', dice: [throwDie(draft, seat, face, move.colour)], volley: null });
    if (variant.needed(state).includes(face)) place(draft, seat);
    else dump(draft, seat, lidFor(state, face) < 0 ? 'taken' : 'out-of-order');

    const alive = seatsWithDice(state);
    if (!alive.includes(seat)) goOut(draft, [seat]);
    if (alive.length > 1) state.turn = nextSeat(alive, seat);
    else if (lidCounts(state)) finish(draft, mostOnLids(state, seatsOf(state)), true);
    else finish(draft, alive, false);
    return draft;
  }

  return diceRules({
    canDump: false,
    needed: variant.needed,
    lidCounts,
    start(seats, { startingDice, firstSeat }) {
      const opening = firstSeat === undefined ? { rollOff: allSeats(seats) } : { turn: firstSeat };
      return { ...startState(seats, startingDice, variant.lids), ...opening };
    },
    apply(state, move) {
      if (move.type === 'roll-off') return rollOff(state, move.faces);
      return move.type === 'roll' ? roll(state, move) : notInThisGame(move);
    },
  });
}
