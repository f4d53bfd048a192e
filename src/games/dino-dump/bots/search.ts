/** The hard bot: it guesses the hidden cards many times, and plays each of its moves out on each guess. */

import type { Seat } from '../../../match/rules';
import { type Card, PACK, present, shuffle, without } from '../rules/cards';
import type { DinoView, SeatMove } from '../rules/types';
import { kindOf } from './card-kinds';
import { Playout } from './playout';

/** Work is counted in moves played out, never in time, so that a seed always gives the same game. */
const SLICE = 6000;
const SLICES = 3;
/** Setting up a playout costs about as much as this many moves. */
const SET_UP = 12;

/** The pack, less every card whose place the viewer knows. */
export function unseenCards({ seats, pile, burned }: DinoView): Card[] {
  const held = seats.flatMap(({ hand, seen, up }) => [...(hand ?? seen), ...present(up)]);
  return without(PACK, [...held, ...pile, ...burned]);
}

/** Scores a playout for this seat, from 0 if it lost to 1 if it was the next to go out. */
function scoreOf(game: Playout, seat: Seat, seatsAtStart: number): number {
  const own = game.held(seat);
  let beaten = 0;
  for (let other = 0; other < game.hands.length; other++) if (game.held(other) > own) beaten += 1;
  return beaten / (seatsAtStart - 1);
}

/** Yields after each slice of work. A tie goes to the move that is listed first. */
export function* search(view: DinoView, moves: SeatMove[], random: () => number): Generator<void, SeatMove> {
  const { seat } = moves[0];
  const [known, game] = [new Playout(view), new Playout(view)];
  const hidden = unseenCards(view).map(kindOf);
  let trials = moves.map((move) => ({
    move,
    kinds: move.type === 'play' ? move.cards.map(kindOf) : [],
    score: 0,
  }));
  for (let slice = 0; slice < SLICES; slice++) {
    if (slice > 0) yield;
    for (let work = 0; work < SLICE; ) {
      shuffle(hidden, random);
      for (const trial of trials) {
        game.restart(known, hidden);
        game.play(trial.kinds);
        for (work += SET_UP; !game.over && game.held(seat) > 0; work++) game.step();
        trial.score += scoreOf(game, seat, known.seatsIn);
      }
    }
    // Only the better half of the moves goes on to the next slice.
    trials = trials.toSorted((a, b) => b.score - a.score).slice(0, Math.max(2, Math.ceil(trials.length / 2)));
  }
  return trials[0].move;
}
