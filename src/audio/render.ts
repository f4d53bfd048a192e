/** Renders sound without playing it, for videos and for `npm run sounds`. */
import { seededRandom } from '../physics/random';
import type { Impact } from '../physics/types';
import { Background } from './background';
import { recipeOf } from './cues/named';
import { Effects } from './effects';
import { gainOf } from './levels';
import { CALM, type CueName, type CueRecipe, type GameSound, type MusicMood } from './sound';

/** A call of `cue`, `impact` or `setMusicMood`. `at` is in seconds from the start of the render. */
export type SoundCall =
  | { at: number; cue: CueName | CueRecipe }
  | { at: number; impact: Impact; fullness?: number }
  | { at: number; mood: MusicMood };

export interface RenderOptions {
  sampleRate?: number;
  /** The same seed gives the same sound. */
  seed?: number;
  /** From 0 to 1, as in the settings. There is no music without it. */
  musicVolume?: number;
  ambience?: boolean;
}

/** Stands in for the page's sound, and lists what a presenter asks of it. `now` is in seconds. */
export function recordSoundCalls(now: () => number): { sound: GameSound; calls: SoundCall[] } {
  const calls: SoundCall[] = [];
  const sound: GameSound = {
    cue: (cue) => void calls.push({ at: now(), cue }),
    impact: (impact, fullness, delay = 0) => void calls.push({ at: now() + delay, impact, fullness }),
    setMusicMood: (mood) => void calls.push({ at: now(), mood }),
    latency: () => 0,
  };
  return { sound, calls };
}

/** The game's stereo output, with effects at full volume. Calls may be in any order, and those outside the length are left out. */
export function renderSound(
  calls: readonly SoundCall[],
  seconds: number,
  { sampleRate = 48_000, seed = 1, musicVolume = 0, ambience = false }: RenderOptions = {},
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.max(1, Math.round(seconds * sampleRate)), sampleRate);
  const effects = new Effects(context, seededRandom(seed));
  effects.output.connect(context.destination);
  const background = new Background(context, seededRandom(seed));
  background.musicOutput
    .connect(new GainNode(context, { gain: gainOf(musicVolume) }))
    .connect(context.destination);
  background.ambience.output.connect(context.destination);
  background.setMood(CALM, 0);
  const playMusicUntil = (time: number): void => background.music.schedule(0, musicVolume > 0 ? time : 0);

  for (const call of calls.filter(({ at }) => at >= 0 && at < seconds).sort((a, b) => a.at - b.at)) {
    playMusicUntil(call.at);
    if ('cue' in call) effects.cue(recipeOf(call.cue), call.at);
    else if ('mood' in call) background.setMood(call.mood, call.at);
    else effects.impact(call.impact, call.fullness ?? 0, call.at);
  }
  playMusicUntil(seconds);
  if (ambience) background.ambience.schedule(0, seconds);
  return context.startRendering();
}
