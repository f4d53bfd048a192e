/** Renders sound without playing it, for videos and for `npm run sounds`. */
import { seededRandom } from '../physics/random';
import type { Impact } from '../physics/types';
import { Effects } from './effects';
import type { CueName, CueRecipe, GameSound } from './sound';

/** A call of `Sound.cue` or `Sound.impact`. `at` is in seconds from the start of the render. */
export type SoundCall =
  { at: number; cue: CueName | CueRecipe } | { at: number; impact: Impact; fullness?: number };

export interface RenderOptions {
  sampleRate?: number;
  /** The same seed gives the same sound. */
  seed?: number;
}

/** Stands in for the page's sound, and lists what a presenter asks of it. `now` is in seconds. */
export function recordSoundCalls(now: () => number): { sound: GameSound; calls: SoundCall[] } {
  const calls: SoundCall[] = [];
  const sound: GameSound = {
    cue: (cue) => void calls.push({ at: now(), cue }),
    impact: (impact, fullness) => void calls.push({ at: now(), impact, fullness }),
  };
  return { sound, calls };
}

/** The game's stereo output at full volume. Calls may be in any order, and those outside the length are left out. */
export function renderSound(
  calls: readonly SoundCall[],
  seconds: number,
  { sampleRate = 48_000, seed = 1 }: RenderOptions = {},
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.max(1, Math.round(seconds * sampleRate)), sampleRate);
  const effects = new Effects(context, seededRandom(seed));
  effects.output.connect(context.destination);
  for (const call of calls.filter(({ at }) => at >= 0 && at < seconds).sort((a, b) => a.at - b.at)) {
    if ('cue' in call) effects.cue(call.cue, call.at);
    else effects.impact(call.impact, call.fullness ?? 0, call.at);
  }
  return context.startRendering();
}
