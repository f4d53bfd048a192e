/** The music and the alley's ambience. */
import { clamp } from '../physics/maths';
import type { Random } from '../physics/random';
import { alleyPhrase } from './ambience';
import { createComposer } from './music';
import { Synth } from './synth';
import type { Phrase } from './voice';

export interface MusicMood {
  /** From 0, at ease, to 1, at the fastest pace of a race. */
  tension: number;
  /** Set while a big throw is awaited and watched. */
  silent: boolean;
}

/** Time constants in seconds. */
const FADE = { out: 0.08, in: 0.7 };
/** The music waits this long to return, so that it stays out between two big throws. */
const RETURN_SECONDS = 1.2;

/** Plays phrases one after another, without end. */
class Track {
  readonly output: AudioNode;
  private readonly synth: Synth;
  private nextAt = 0;

  constructor(
    context: BaseAudioContext,
    random: Random,
    private readonly nextPhrase: () => Phrase,
  ) {
    this.synth = new Synth(context, random);
    this.output = this.synth.output;
  }

  /** Schedules the phrases that start before `until`. What was missed before `from` is not caught up. */
  schedule(from: number, until: number): void {
    this.nextAt = Math.max(this.nextAt, from);
    while (this.nextAt < until) {
      const { voices, seconds } = this.nextPhrase();
      for (const voice of voices) this.synth.play(voice, this.nextAt);
      this.nextAt += seconds;
    }
  }
}

export class Background {
  readonly music: Track;
  readonly ambience: Track;
  /** The music, after its drop-outs. */
  readonly musicOutput: GainNode;
  private tension = 0;
  private silent: boolean | undefined;

  constructor(context: BaseAudioContext, random: Random) {
    const compose = createComposer(random);
    this.music = new Track(context, random, () => compose(this.tension));
    this.ambience = new Track(context, random, () => alleyPhrase(random));
    this.musicOutput = new GainNode(context, { gain: 0 });
    this.music.output.connect(this.musicOutput);
  }

  /** The music is silent until the first call. */
  setMood({ tension, silent }: MusicMood, when: number): void {
    this.tension = clamp(tension, 0, 1);
    if (silent === this.silent) return;
    const { gain } = this.musicOutput;
    gain.cancelScheduledValues(when);
    if (silent) gain.setTargetAtTime(0, when, FADE.out);
    else gain.setTargetAtTime(1, when + (this.silent ? RETURN_SECONDS : 0), FADE.in);
    this.silent = silent;
  }
}
