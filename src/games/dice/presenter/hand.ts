/** What a person can do with the die that is offered to them. */
import { gestureAt, randomGesture, releasePoint } from '../../../physics/gesture';
import type { Flick, Vec3 } from '../../../physics/types';
import type { HudState } from '../model/hud-state';
import type { PresenterContext } from './context';

export interface Hand {
  /** Carries the die toward a point over the tray, as far as a hand may reach. */
  carry(x: number, z: number): void;
  rattle(): void;
  /** Throws the die with this flick. With none, it gets a random throw from where it is. */
  release(flick?: Flick): void;
}

/** `nextHand` gives the die to offer once this one is thrown, if there is another. */
export function createHand(
  context: PresenterContext,
  nextHand: (state: HudState) => HudState['hand'] = () => null,
): Hand {
  const { hud, sprites, session, timeline } = context;
  let carrying: { hand: object; target: Vec3 } | null = null;

  return {
    carry(x, z) {
      const { hand } = hud.getState();
      if (!hand) return;
      const point = releasePoint(gestureAt(x, z));
      if (carrying?.hand === hand) Object.assign(carrying.target, point);
      else {
        carrying = { hand, target: point };
        timeline.advance();
        sprites.carry(hand.seat, point);
      }
      context.requestFrame();
    },
    rattle: () => hud.getState().hand && context.sound.cue('rattle'),
    release(flick) {
      const { hand, throwers } = hud.getState();
      if (!hand) return;
      const random = randomGesture(context.random, throwers.indexOf(hand.seat), throwers.length);
      const place = carrying?.hand === hand && gestureAt(carrying.target[0], carrying.target[2]);
      hud.setState((state) => ({ hand: nextHand(state) }));
      session.send({ type: 'throw', ...hand, gesture: { ...random, ...place, ...flick } });
    },
  };
}
