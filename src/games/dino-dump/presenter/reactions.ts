/** How the dinosaurs at the table take each event. With reduced motion they keep still. */
import type { Act } from '../../../stage/cast/figure-pose';
import type { DinoEvent } from '../rules/types';
import type { PresenterContext } from './context';

interface Reaction {
  /** The act of the seat that the event is about. */
  own: Act;
  others?: Act;
  seconds: number;
}

function reactionTo(event: DinoEvent): Reaction | undefined {
  switch (event.type) {
    case 'play':
      return { own: 'hold', seconds: 0.35 };
    case 'flip':
      return event.fits ? { own: 'cheer', seconds: 0.9 } : { own: 'wince', others: 'gasp', seconds: 0.9 };
    case 'pick-up':
      return { own: 'sulk', others: 'laugh', seconds: 1.2 };
    case 'burn':
      return { own: 'cheer', others: 'duck', seconds: 0.9 };
    case 'out':
      return { own: 'cheer', others: 'gasp', seconds: 1.35 };
  }
}

/** Call it when the players are told of the event, so that no face gives anything away early. */
export function react({ actors, timeline, preferences }: PresenterContext, event: DinoEvent): void {
  const reaction = reactionTo(event);
  if (!reaction || !('seat' in event) || preferences().reducedMotion) return;
  for (const [seat, actor] of actors.entries()) {
    const act = seat === event.seat ? reaction.own : reaction.others;
    if (act) actor.play(act, timeline.time, reaction.seconds);
  }
}
