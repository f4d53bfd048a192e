import type { Random } from '../physics/random';
import type { Impact } from '../physics/types';
import { type CueName, type CueRecipe, cueVoice, recipeOf } from './cues';
import { ImpactChooser } from './impacts';
import { Synth } from './synth';

/** The same cue twice within this many seconds would only sound louder. */
const SAME_CUE = 0.03;

/** Plays cues and impacts on a live or an offline context. `when` is in the context's seconds, and never goes back. */
export class Effects {
  readonly output: AudioNode;
  private readonly synth: Synth;
  private readonly chooser: ImpactChooser;
  private readonly cuedAt = new WeakMap<CueRecipe, number>();

  constructor(
    context: BaseAudioContext,
    private readonly random: Random,
  ) {
    this.synth = new Synth(context, random);
    this.chooser = new ImpactChooser(random);
    this.output = this.synth.output;
  }

  impact(impact: Impact, fullness: number, when: number): void {
    const voice = this.chooser.choose(impact, fullness, when);
    if (voice) this.synth.play(voice, when);
  }

  cue(cue: CueName | CueRecipe, when: number): void {
    const recipe = recipeOf(cue);
    if (when - (this.cuedAt.get(recipe) ?? -Infinity) < SAME_CUE) return;
    this.cuedAt.set(recipe, when);
    this.synth.play(cueVoice(cue, this.random), when);
  }
}
