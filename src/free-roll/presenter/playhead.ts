import type { Clip, Impact } from '../../physics/types';

/** Where in a clip the show is, as a function of the show's time. */
export interface Playhead {
  at(time: number): number;
  /** The show's time at which it stops moving. */
  endsAt: number;
  /** The impacts passed since this was last asked. */
  passed(time: number): Impact[];
}

/** At speed 0 it stands still, as under a scrubber. */
export function createPlayhead(clip: Clip, from: number, start: number, speed: number): Playhead {
  const at = (time: number): number => Math.min(clip.seconds, from + (time - start) * speed);
  let heardTo = from;
  return {
    at,
    endsAt: speed > 0 ? start + (clip.seconds - from) / speed : start,
    passed(time) {
      const [after, upTo] = [heardTo, at(time)];
      heardTo = upTo;
      return upTo > after ? clip.impacts.filter((impact) => impact.time > after && impact.time <= upTo) : [];
    },
  };
}
