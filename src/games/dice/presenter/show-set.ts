/** A full set: its slots light in turn, and its dice are counted into the winner's supply. */

import { celebrates, onlookers } from '../../../match/session';
import { tellSet, updateSeat } from '../model/dice-model';
import { FACES } from '../rules/position';
import type { EventOf } from '../rules/types';
import { raccoonDoes } from './characters';
import type { PresenterContext } from './context';
import { PAY_GAP_SECONDS, PAY_SECONDS } from './pieces/supplies';
import { slotNote } from './sounds';

/** Call it as the view takes the set in, so that the plate counts each die only when it arrives. */
export function holdBackCount(context: PresenterContext, { seat, dice }: EventOf<'set'>): void {
  updateSeat(context, seat, { unpaid: dice });
}

/** Lights 1 to 6, one on each beat, and then calls the set. */
export function lightSet(context: PresenterContext, event: EventOf<'set'>, beatSeconds: number): void {
  const { scenery, sprites, timeline } = context;
  for (const face of FACES) {
    timeline.later((face - 1) * beatSeconds, () => {
      for (const slot of [face - 1, face + 5]) scenery.slots[slot].to(1, timeline.time, 0.06);
      if (!context.preferences().reducedMotion) sprites.bounceInSlots(face);
      context.playCue(slotNote(face));
    });
  }
  timeline.later(FACES.length * beatSeconds, () => {
    context.playCue('set');
    // It takes the side of the people at this screen.
    raccoonDoes(context, celebrates({ seats: onlookers(context.session) }, [event.seat]) ? 'cheer' : 'sulk');
    tellSet(context, event);
  });
}

/** Returns the seconds until the last die has landed in the supply. */
export function paySet(context: PresenterContext, { seat, dice }: EventOf<'set'>): number {
  context.sprites.paySet(seat);
  for (let paid = 1; paid <= dice; paid++) {
    context.timeline.later(PAY_SECONDS + (paid - 1) * PAY_GAP_SECONDS, () => {
      updateSeat(context, seat, { unpaid: dice - paid });
      context.playCue('paid');
    });
  }
  return PAY_SECONDS + (dice - 1) * PAY_GAP_SECONDS;
}
