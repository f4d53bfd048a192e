import { clamp } from '../physics/maths';
import type { Impact } from '../physics/types';
import type { CueName, CueRecipe } from './cues';
import { Effects } from './effects';

export type { CueName, CueRecipe };

/** Every call is safe, and silent, before `unlock` and where there is no Web Audio. */
export interface Sound {
  /** Call in a user gesture: browsers allow no sound before one. */
  unlock(): void;
  setVolume(volume: number): void;
  setMuted(muted: boolean): void;
  /** `fullness` says how full the struck bin is, from 0 (empty) to 1. */
  impact(impact: Impact, fullness?: number): void;
  /** Plays a shared sound by its name, or a game's own recipe. */
  cue(cue: CueName | CueRecipe): void;
  /** The game's sound for a video recording. The volume setting doesn't affect it, but muting does. */
  stream(): MediaStream | null;
}

/** The part of the sound that a game uses. */
export type GameSound = Pick<Sound, 'cue' | 'impact'>;

interface Output {
  context: AudioContext;
  effects: Effects;
  level: GainNode;
  recording?: MediaStreamAudioDestinationNode;
  openedAt: number;
}

/** A new context takes a moment to start, and the sounds of the unlocking click should wait for it. */
const STARTING_MILLISECONDS = 250;

function openOutput(gain: number): Output | undefined {
  try {
    const context = new AudioContext({ latencyHint: 'interactive' });
    const effects = new Effects(context, Math.random);
    const level = new GainNode(context, { gain });
    effects.output.connect(level).connect(context.destination);
    return { context, effects, level, openedAt: performance.now() };
  } catch {
    // No Web Audio, or no device: the game goes on without sound.
    return undefined;
  }
}

export function createSound(): Sound {
  let output: Output | undefined;
  let volume = 0.8;
  let muted = false;

  // Squared, because perceived loudness is not linear in gain.
  const gain = (): number => (muted ? 0 : volume * volume);
  const applyGain = (): void =>
    void output?.level.gain.setTargetAtTime(gain(), output.context.currentTime, 0.01);

  /** Sounds given to a suspended context would all burst out together when it resumed. */
  function audible(): Output | undefined {
    if (!output || gain() === 0) return undefined;
    const starting = performance.now() - output.openedAt < STARTING_MILLISECONDS;
    return output.context.state === 'running' || starting ? output : undefined;
  }

  return {
    unlock() {
      output ??= openOutput(gain());
      // The browser refuses outside a user gesture. The next call tries again.
      if (output && output.context.state !== 'running') output.context.resume().catch(() => undefined);
    },
    setVolume(next) {
      volume = clamp(next, 0, 1);
      applyGain();
    },
    setMuted(next) {
      muted = next;
      applyGain();
    },
    impact(impact, fullness = 0) {
      const live = audible();
      live?.effects.impact(impact, fullness, live.context.currentTime);
    },
    cue(cue) {
      const live = audible();
      live?.effects.cue(cue, live.context.currentTime);
    },
    stream() {
      if (!output) return null;
      if (!output.recording) {
        output.recording = output.context.createMediaStreamDestination();
        output.effects.output.connect(output.recording);
      }
      // A copy, so that a recorder that stops its tracks doesn't end the next recording's.
      return output.recording.stream.clone();
    },
  };
}
