/** The sentences that the command line needs, in English. The players' are in `model/`. */
import type { DiceTypes } from './protocol';
import { seatsOf, supplyOf } from './rules/position';
import type { DiceState } from './rules/types';

export function describeRefusal(refusal: DiceTypes['refusal'], names: readonly string[]): string {
  switch (refusal.code) {
    case 'over':
      return 'The game is already over.';
    case 'no-roll-off':
      return 'There is no roll-off now: the first seat has been decided.';
    case 'roll-off-first':
      return 'The roll-off must come first.';
    case 'dice-held':
      return 'Dice of the last volley are still held.';
    case 'nothing-held':
      return 'There is nothing to sweep: no die is held.';
    case 'nothing-to-take-back':
      return 'There is no volley to take back: only a round has one, until its player has pressed.';
    case 'press-awaited':
      return 'The last volley has no "first-press" for seat 0.';
    case 'no-press-awaited':
      return `${names[refusal.seat]} has no first press to be scored.`;
    case 'not-watched':
      return 'Nobody can be caught: this volley is not watched.';
    case 'no-face':
      return `${names[refusal.seat]} throws, but has no face.`;
    case 'extra-face':
      return `${names[refusal.seat]} has a face, but is not throwing.`;
    case 'no-die':
      return `${names[refusal.seat]} holds no die.`;
    case 'slot-free':
      return `${names[refusal.seat]} can't dump a die whose slot is free.`;
    case 'slot-taken':
      return `${names[refusal.seat]} was not waiting: the die's slot is taken.`;
    case 'not-your-turn':
      return `It is ${names[refusal.turn]}'s turn, not ${names[refusal.seat]}'s.`;
    case 'no-seat':
      return `There is no seat ${refusal.seat}: the seats are 0 to ${refusal.seats - 1}.`;
    case 'face-count':
      return `It lists ${refusal.faces} faces for ${refusal.seats} seats.`;
    case 'wrong-game':
      return `This game has no "${refusal.move}" move.`;
    case 'scramble-only':
      return `A "${refusal.move}"${refusal.move === 'sweep' ? ' of one seat' : ''} is allowed only in a scramble, whose record has a "version" of 2 or more and "style": "scramble" in its options.`;
    case 'dump-was-right':
      return `${names[refusal.seat]}'s DUMP is not wrong: the die's slot is taken.`;
    case 'spill-slot-free':
      return `${names[refusal.seat]} can't spill: the die's slot was free at the throw.`;
    case 'spilled-already':
      return `${names[refusal.seat]} has already spilled in this volley.`;
    case 'nothing-to-spill':
      return `${names[refusal.seat]} has no die left in the supply to spill.`;
    case 'not-your-throw':
      return 'It is not your throw.';
    case 'impossible-time':
      return `A reaction of ${Math.round(refusal.ms)} ms is impossible: the race did not start that long ago.`;
  }
}

function describeProgress({ winners, turn, rollOff }: DiceState, names: readonly string[]): string {
  if (winners) {
    return `${winners.length > 1 ? 'Shared win' : 'Winner'}: ${winners.map((seat) => names[seat]).join(', ')}`;
  }
  if (turn !== null) return `${names[turn]} to throw`;
  return rollOff ? 'In the roll-off' : 'In play';
}

export function describeState(state: DiceState, names: readonly string[]): string[] {
  return [
    describeProgress(state, names),
    ...seatsOf(state).map(
      (seat) => `${names[seat]}: dice ${supplyOf(state, seat)}, sets ${state.sets[seat]}`,
    ),
    ...state.lids.map((lid) => `Lid: ${lid.map((die, slot) => (die ? slot + 1 : '-')).join(' ')}`),
    `Dumped: ${state.dumped.length}`,
  ];
}
