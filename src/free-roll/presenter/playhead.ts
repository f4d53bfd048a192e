import type { Clip, Impact } from '../../physics/types';

/** The playback position in a clip, as a function of the timeline's time. */
export interface Playhead {
  at(time: number): number;
  /** The timeline's time at which playback ends. */
  endsAt: number;
  /** The impacts that playback has passed since the last call. */
  passed(time: number): Impact[];
}

/** Plays from `from` seconds into the clip, starting at time `start`. Speed 0 pauses, for scrubbing. */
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
