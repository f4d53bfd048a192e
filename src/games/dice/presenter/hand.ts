/** What a person can do with the die that is offered to them. */

import { gestureAt, randomGesture, releasePoint } from '../../../physics/gesture';
import type { Flick, Vec3 } from '../../../physics/types';
import { colourToThrow } from '../rules/position';
import type { DieColour } from '../rules/types';
import type { Show } from './context';
import { liftDice } from './show-throw';

export interface Hand {
  /** Carries the die toward a point of the table, as far as a hand may go. */
  carry(x: number, z: number): void;
  rattle(): void;
  /** Throws the die: with a flick as it was made, or else a natural throw from where the die is. */
  release(flick?: Flick): void;
  /** Only in the games by turns: a countdown leaves no time for it. */
  choose(colour: DieColour): void;
}

export function createHand(show: Show, redraw: () => void): Hand {
  const { shown, cast, session, timeline } = show;
  let carrying: { hand: object; target: Vec3 } | null = null;

  return {
    carry(x, z) {
      const { hand } = shown.getState();
      if (!hand) return;
      const point = releasePoint(gestureAt(x, z));
      if (carrying?.hand === hand) Object.assign(carrying.target, point);
      else {
        carrying = { hand, target: point };
        timeline.advance();
        cast.carry(hand.seat, point);
      }
      redraw();
    },
    rattle: () => shown.getState().hand && show.sound.cue('rattle'),
    release(flick) {
      const { hand, throwers, view } = shown.getState();
      if (!hand) return;
      const natural = randomGesture(show.random, throwers.indexOf(hand.seat), throwers.length);
      const place = carrying?.hand === hand && gestureAt(carrying.target[0], carrying.target[2]);
      // In a volley everyone throws their own, so the pointer passes to the next person here.
      const next = show.realTime
        ? throwers.find((seat) => seat > hand.seat && session.seats.includes(seat))
        : undefined;
      shown.setState({ hand: next === undefined ? null : { seat: next, colour: colourToThrow(view, next) } });
      session.send({ type: 'throw', ...hand, gesture: { ...natural, ...place, ...flick } });
    },
    choose(colour) {
      const { hand, view, throwers } = shown.getState();
      if (!hand || show.realTime || !(view.supplies[hand.seat][colour] > 0)) return;
      show.wishes[hand.seat] = colour;
      timeline.advance();
      liftDice(show, view, throwers);
      show.sound.cue('click');
      redraw();
    },
  };
}
