import type { Seat } from '../../../match/rules';
import type { Script } from '../../../presentation/timeline';
import { easeIn, easeOut } from '../../../presentation/tween';
import type { DiceEvent, DiceState } from '../rules/types';
import { over } from './captions';
import { markSlots, type Show, say, shakeCamera } from './context';

/** The lid slams, and the winners' dice dance. */
export function* celebrate(show: Show, winners: Seat[]): Script {
  const { cast, scenery, timeline } = show;
  cast.tipLid();
  yield 0.45;
  show.play('creak');
  scenery.lid.to(1, timeline.time, 0.7, easeIn);
  yield 0.7;
  show.sound.cue('slam');
  shakeCamera(show, 1);
  scenery.lid.to(0.97, timeline.time, 0.09, easeOut);
  yield 0.09;
  scenery.lid.to(1, timeline.time, 0.09, easeIn);
  show.sound.cue('win');
  if (show.preferences().reducedMotion) return;
  for (const seat of winners) {
    for (const delay of [0, 1.3, 2.6]) timeline.later(delay, () => cast.cheer(seat));
  }
}

export function* showEnd(show: Show, event: Extract<DiceEvent, { type: 'over' }>, view: DiceState): Script {
  const { scenery, timeline } = show;
  timeline.setSpeed(1);
  show.shown.setState({ view, phase: 'idle', throwers: [], timer: null, watched: false });
  for (const tween of [scenery.raccoon, scenery.lean]) tween.to(0, timeline.time, 0.5);
  markSlots(show, view);
  yield 0.7;
  say(show, over(event, show.names), 'good');
  // When the lid decided the game, it stays to be counted.
  yield event.byLid ? 1.2 : 0.1;
  yield* celebrate(show, event.winners);
}
