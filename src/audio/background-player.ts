import { Background, type MusicMood } from './background';
import { gainOf, type Levels } from './levels';

export type UpdateBackground = (levels: Levels, mood: MusicMood) => void;

/** Music is scheduled well ahead of a timer, so that a slow frame doesn't make it stumble. */
const SCHEDULE = { everyMs: 150, fromSeconds: 0.05, untilSeconds: 0.6 };

/** Plays the music and the ambience on a live context, from the first update. Nothing runs while both are silent. */
export function createBackgroundPlayer(context: AudioContext): UpdateBackground {
  const background = new Background(context, Math.random);
  const gains = { music: new GainNode(context, { gain: 0 }), ambience: new GainNode(context, { gain: 0 }) };
  background.musicOutput.connect(gains.music).connect(context.destination);
  background.ambience.output.connect(gains.ambience).connect(context.destination);
  let timer: ReturnType<typeof setInterval> | undefined;

  return ({ effects, music, muted, hidden }, mood) => {
    const volumes = muted || hidden ? { music: 0, ambience: 0 } : { music, ambience: effects };
    const tracks = ['music', 'ambience'] as const;
    const heard = tracks.filter((track) => volumes[track] > 0);
    const schedule = (): void => {
      const now = context.currentTime;
      for (const track of heard)
        background[track].schedule(now + SCHEDULE.fromSeconds, now + SCHEDULE.untilSeconds);
    };
    for (const track of tracks)
      gains[track].gain.setTargetAtTime(gainOf(volumes[track]), context.currentTime, 0.02);
    background.setMood(mood, context.currentTime);
    clearInterval(timer);
    schedule();
    if (heard.length > 0) timer = setInterval(schedule, SCHEDULE.everyMs);
  };
}
