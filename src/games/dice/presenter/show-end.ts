import type { Seat } from '../../../match/rules';
import type { Script } from '../../../presentation/timeline';
import { easeIn, easeOut } from '../../../presentation/tween';
import type { DiceState, EventOf } from '../rules/types';
import { over } from './captions';
import { lightSlots, type PresenterContext, say, shakeCamera } from './context';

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
  context.sound.cue('win');
  if (context.preferences().reducedMotion) return;
  for (const seat of winners) {
    for (const delay of [0, 1.3, 2.6]) timeline.later(delay, () => sprites.cheer(seat));
  }
}

export function* showEnd(context: PresenterContext, event: EventOf<'over'>, view: DiceState): Script {
  const { scenery, timeline } = context;
  timeline.setSpeed(1);
  context.hud.setState({ view, phase: 'idle', throwers: [] });
  for (const tween of [scenery.raccoon, scenery.lean]) tween.to(0, timeline.time, 0.5);
  lightSlots(context, view);
  yield 0.7;
  say(context, over(view, context.names), 'good');
  // When the lid decided the game, it stays open for long enough to count its dice.
  yield event.byLid ? 1.2 : 0.1;
  yield* celebrate(context, event.winners);
}
