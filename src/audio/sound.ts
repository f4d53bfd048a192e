import { clamp } from '../physics/maths';
import type { Impact } from '../physics/types';
import type { Background, MusicMood } from './background';
import type { CueName, CueRecipe } from './cues';
import { Effects } from './effects';

export type { CueName, CueRecipe, MusicMood };

/** The part of the sound that a game uses. */
export interface GameSound {
  /** `fullness` says how full the struck bin is, from 0 (empty) to 1. */
  impact(impact: Impact, fullness?: number): void;
  /** Plays a shared sound by its name, or a game's own recipe. */
  cue(cue: CueName | CueRecipe): void;
  setMusicMood(mood: MusicMood): void;
  /** The seconds from a call until it is heard, as the browser reports them. 0 while effects are silent. */
  latency(): number;
}

/** Volumes go from 0 to 1. */
export interface Levels {
  effects: number;
  music: number;
  muted: boolean;
  /** A hidden tab has no music or ambience. Effects go on, so that a player hears that it is their turn. */
  hidden: boolean;
}

/** Every call is safe, and silent, before `unlock` and where there is no Web Audio. */
export interface Sound extends GameSound {
  /** Call in a user gesture: browsers allow no sound before one. */
  unlock(): void;
  setLevels(levels: Levels): void;
  /** The game's effects for a video recording. Their volume doesn't affect it, but muting does. */
  stream(): MediaStream | null;
}

type Bus = 'effects' | 'ambience' | 'music';

interface Output {
  context: AudioContext;
  effects: Effects;
  buses: Record<Bus, GainNode>;
  recording?: MediaStreamAudioDestinationNode;
  openedAt: number;
}

export const CALM: MusicMood = { tension: 0, silent: false };
/** A new context takes a moment to start, and the sounds of the unlocking click should wait for it. */
const STARTING_MILLISECONDS = 250;
/** Music is scheduled well ahead of a timer, so that a slow frame doesn't make it stumble. */
const SCHEDULE = { everyMs: 150, aheadSeconds: 0.6 };

/** Squared, because perceived loudness is not linear in gain. */
export function gainOf(volume: number): number {
  return clamp(volume, 0, 1) ** 2;
}

function openOutput(gain: (bus: Bus) => number): Output | undefined {
  try {
    const context = new AudioContext({ latencyHint: 'interactive' });
    const open = (bus: Bus): GainNode => {
      const node = new GainNode(context, { gain: gain(bus) });
      node.connect(context.destination);
      return node;
    };
    const buses = { effects: open('effects'), ambience: open('ambience'), music: open('music') };
    const effects = new Effects(context, Math.random);
    effects.output.connect(buses.effects);
    return { context, effects, buses, openedAt: performance.now() };
  } catch {
    // No Web Audio, or no device: the game goes on without sound.
    return undefined;
  }
}

export function createSound(): Sound {
  let output: Output | undefined;
  let background: Background | undefined;
  let backgroundAsked = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let levels: Levels = { effects: 1, music: 1, muted: false, hidden: false };
  let mood = CALM;

  function gain(bus: Bus): number {
    if (levels.muted || (levels.hidden && bus !== 'effects')) return 0;
    return gainOf(bus === 'music' ? levels.music : levels.effects);
  }

  /** Sounds given to a suspended context would all burst out together when it resumed. */
  function audible(): Output | undefined {
    if (!output || gain('effects') === 0) return undefined;
    const starting = performance.now() - output.openedAt < STARTING_MILLISECONDS;
    return output.context.state === 'running' || starting ? output : undefined;
  }

  function scheduleBackground(): void {
    clearTimeout(timer);
    if (!output || !background) return;
    const now = output.context.currentTime;
    const heard = (['music', 'ambience'] as const).filter((bus) => gain(bus) > 0);
    for (const bus of heard) background[bus].schedule(now + 0.05, now + SCHEDULE.aheadSeconds);
    if (heard.length > 0) timer = setTimeout(scheduleBackground, SCHEDULE.everyMs);
  }

  function startBackground(): void {
    if (!output || backgroundAsked) return;
    const { context, buses } = output;
    backgroundAsked = true;
    import('./background').then(
      ({ Background }) => {
        background = new Background(context, Math.random);
        background.musicOutput.connect(buses.music);
        background.ambience.output.connect(buses.ambience);
        background.setMood(mood, context.currentTime);
        scheduleBackground();
      },
      // If it can't be fetched, the game goes on with its effects alone.
      () => undefined,
    );
  }

  return {
    unlock() {
      output ??= openOutput(gain);
      // The browser refuses outside a user gesture. The next call tries again.
      if (output && output.context.state !== 'running') output.context.resume().catch(() => undefined);
    },
    setLevels(next) {
      // Someone who moves the music's slider wants to hear the result.
      if (next.music !== levels.music) startBackground();
      levels = next;
      if (!output) return;
      for (const bus of ['effects', 'ambience', 'music'] as const)
        output.buses[bus].gain.setTargetAtTime(gain(bus), output.context.currentTime, 0.01);
      scheduleBackground();
    },
    setMusicMood(next) {
      mood = next;
      if (output) background?.setMood(mood, output.context.currentTime);
    },
    // The first impact, or the first of a game's own cues, shows that nothing more urgent is being fetched.
    impact(impact, fullness = 0) {
      startBackground();
      const live = audible();
      live?.effects.impact(impact, fullness, live.context.currentTime);
    },
    cue(cue) {
      if (typeof cue !== 'string') startBackground();
      const live = audible();
      live?.effects.cue(cue, live.context.currentTime);
    },
    latency() {
      const context = audible()?.context;
      // Older browsers have no `outputLatency`.
      return context ? context.baseLatency + (context.outputLatency ?? 0) : 0;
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
