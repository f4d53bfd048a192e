import type { Seat } from '../../../match/rules';
import { celebrates } from '../../../match/session';
import type { Script } from '../../../presentation/timeline';
import { easeIn, easeOut } from '../../../presentation/tween';
import { tellEnd } from '../model/dice-model';
import type { DiceState, EventOf } from '../rules/types';
import { lightSlots, type PresenterContext, shakeCamera } from './context';
import { showTable } from './director';
import { cheer, strikePose } from './raccoon';

/** Long enough for the last die to come down, in its slot or in a bin. */
const LAST_DIE_SECONDS = 0.9;

/** The lid slams, and the winners' dice dance. */
export function* celebrate(context: PresenterContext, winners: Seat[]): Script {
  const { sprites, scenery, timeline } = context;
  sprites.tipLid();
  yield 0.45;
  context.playCue('creak');
  scenery.lid.to(1, timeline.time, 0.7, easeIn);
  yield 0.7;
  context.sound.cue('slam');
  shakeCamera(context, 1);
  scenery.lid.to(0.97, timeline.time, 0.09, easeOut);
  yield 0.09;
  scenery.lid.to(1, timeline.time, 0.09, easeIn);
  context.sound.cue(celebrates(context.session, winners) ? 'win' : 'lose');
  if (context.preferences().reducedMotion) return;
  for (const seat of winners) {
    for (const delay of [0, 1.3, 2.6]) timeline.later(delay, () => sprites.supplies.cheer(seat));
  }
}

export function* showEnd(context: PresenterContext, event: EventOf<'over'>, view: DiceState): Script {
  const { scenery, timeline } = context;
  timeline.setSpeed(1);
  yield LAST_DIE_SECONDS;
  showTable(context);
  lightSlots(context, view);
  const won = celebrates(context.session, event.winners);
  tellEnd(context, view, won);
  scenery.raccoon.to(1, timeline.time, 0.3);
  if (won) cheer(context);
  else strikePose(context, 'wince');
  yield 0.7;
  // When the lid decided the game, it stays open for long enough to count its dice.
  yield event.byLid ? 1.2 : 0.1;
  yield* celebrate(context, event.winners);
}
