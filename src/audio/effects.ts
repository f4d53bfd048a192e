import type { Random } from '../physics/random';
import type { Impact } from '../physics/types';
import { BinResonator } from './bin-resonator';
import type { CueRecipe } from './cues/recipe';
import { ImpactChooser } from './impacts';
import { BIN_MODES, type SteelBin } from './materials';
import { type Strike, strikeSamples } from './strike';
import { Synth } from './synth';

/** The same cue twice within this many seconds would only sound louder. */
const SAME_CUE = 0.03;
/** The share of each kind of sound that is sent to the echo. */
const ECHO = { cues: 0.12, strikes: 0.3 };
/** The share of a hit that reaches the steel through a heap of dice. */
const THROUGH_HEAP = 0.6;

/** Plays cues and impacts on a live or an offline context. `when` is in the context's seconds. */
export class Effects {
  readonly output: AudioNode;
  private readonly synth: Synth;
  /** Hits share these, by their pan in tenths, which halves the nodes that a pour makes. */
  private readonly inputs: Record<number, AudioNode> = {};
  private readonly chooser: ImpactChooser;
  private readonly bins: Partial<Record<SteelBin, BinResonator>> = {};
  private readonly cuedAt = new WeakMap<CueRecipe, number>();

  constructor(
    private readonly context: BaseAudioContext,
    private readonly random: Random,
  ) {
    this.synth = new Synth(context, random);
    this.chooser = new ImpactChooser(random);
    this.output = this.synth.output;
  }

  impact(impact: Impact, fullness: number, when: number): void {
    const strike = this.chooser.choose(impact, fullness, when);
    if (strike) this.strike(strike, when);
  }

  cue(recipe: CueRecipe, when: number): void {
    if (when - (this.cuedAt.get(recipe) ?? -Infinity) < SAME_CUE) return;
    this.cuedAt.set(recipe, when);
    const parts = recipe(this.random);
    this.synth.play({ layers: parts.filter((part) => 'wave' in part), pan: 0, echo: ECHO.cues }, when);
    for (const part of parts) if ('surface' in part) this.strike(part, when);
  }

  private inputAt(pan: number): AudioNode {
    const tenths = Math.round(10 * pan);
    this.inputs[tenths] ??= this.synth.createInput(tenths / 10, ECHO.strikes);
    return this.inputs[tenths];
  }

  private strike(strike: Strike, when: number): void {
    const { context, random } = this;
    const { surface, force, at = 0, pan = 0, bin } = strike;
    const samples = strikeSamples(strike, context.sampleRate, random);
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.inputAt(pan));
    source.start(when + at);
    if (!bin) return;
    const resonator =
      this.bins[bin.name] ??
      new BinResonator(context, BIN_MODES[bin.name], this.synth.createInput(0, ECHO.strikes), random);
    this.bins[bin.name] = resonator;
    resonator.ring(surface === 'die' ? THROUGH_HEAP * force : force, bin.load, pan, when + at);
  }
}
