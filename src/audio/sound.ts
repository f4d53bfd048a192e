import type { Impact } from '../physics/types';
import type { MusicMood } from './background';
import { createBackgroundPlayer, type UpdateBackground } from './background-player';
import { type CueName, recipeOf } from './cues/named';
import type { CueRecipe } from './cues/recipe';
import { Effects } from './effects';
import { gainOf, type Levels } from './levels';

export type { CueName, CueRecipe, MusicMood };

/** The part of the sound that a game uses. */
export interface GameSound {
  /** `fullness` says how full the struck bin is, from 0 (empty) to 1. `delay` is in seconds. */
  impact(impact: Impact, fullness?: number, delay?: number): void;
  /** Plays a shared sound by its name, or a game's own recipe. */
  cue(cue: CueName | CueRecipe): void;
  setMusicMood(mood: MusicMood): void;
  /** The seconds from a call until it is heard, as the browser reports them. 0 while effects are silent. */
  latency(): number;
}

/** Every call is safe, and silent, before `unlock` and where there is no Web Audio. */
export interface Sound extends GameSound {
  /** Call in a user gesture: browsers allow no sound before one. */
  unlock(): void;
  setLevels(levels: Levels): void;
}

interface Output {
  context: AudioContext;
  effects: Effects;
  level: GainNode;
  updateBackground: UpdateBackground;
  openedAt: number;
}

export const CALM: MusicMood = { tension: 0, silent: false };
/** A new context takes a moment to start, and the sounds of the unlocking click should wait for it. */
const STARTING_MILLISECONDS = 250;

function openOutput(gain: number): Output | undefined {
  try {
    const context = new AudioContext({ latencyHint: 'interactive' });
    const effects = new Effects(context, Math.random);
    const level = new GainNode(context, { gain });
    effects.output.connect(level).connect(context.destination);
    return {
      context,
      effects,
      level,
      updateBackground: createBackgroundPlayer(context),
      openedAt: performance.now(),
    };
  } catch {
    // No Web Audio, or no device: the game goes on without sound.
    return undefined;
  }
}

function turnsSoundOn(before: Levels, after: Levels): boolean {
  return !after.muted && (before.muted || after.effects > before.effects || after.music > before.music);
}

/** An iPhone's silent switch mutes the game, as it should until the player asks for sound. */
function overrideSilentSwitch(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
}

export function createSound(): Sound {
  let output: Output | undefined;
  let levels: Levels = { effects: 1, music: 1, muted: false, hidden: false };
  let mood = CALM;

  const gain = (): number => (levels.muted ? 0 : gainOf(levels.effects));

  /** Sounds given to a suspended context would all burst out together when it resumed. */
  function audible(): Output | undefined {
    if (!output || gain() === 0) return undefined;
    const starting = performance.now() - output.openedAt < STARTING_MILLISECONDS;
    return output.context.state === 'running' || starting ? output : undefined;
  }

  return {
    unlock() {
      if (!output) {
        output = openOutput(gain());
        output?.updateBackground(levels, mood);
      }
      // The browser refuses outside a user gesture. The next call tries again.
      if (output && output.context.state !== 'running') output.context.resume().catch(() => undefined);
    },
    setLevels(next) {
      if (turnsSoundOn(levels, next)) overrideSilentSwitch();
      levels = next;
      output?.level.gain.setTargetAtTime(gain(), output.context.currentTime, 0.01);
      output?.updateBackground(levels, mood);
    },
    setMusicMood(next) {
      mood = next;
      output?.updateBackground(levels, mood);
    },
    impact(impact, fullness = 0, delay = 0) {
      const live = audible();
      live?.effects.impact(impact, fullness, live.context.currentTime + Math.max(0, delay));
    },
    cue(cue) {
      const live = audible();
      live?.effects.cue(recipeOf(cue), live.context.currentTime);
    },
    latency() {
      const context = audible()?.context;
      // Older browsers have no `outputLatency`.
      return context ? context.baseLatency + (context.outputLatency ?? 0) : 0;
    },
  };
}
