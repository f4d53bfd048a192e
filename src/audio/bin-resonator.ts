import { between } from '../physics/maths';
import type { Random } from '../physics/random';
import type { Mode } from './materials';
import { LN_60_DB } from './strike';
import { keepRunning } from './synth';

/** The amplitude of a bin's loudest mode after the hardest hit. */
const RING = 0.026;
/** A hit is an impulse, which rings every mode, and a burst of noise, which rings them differently each time. */
const HIT = { impulse: 0.8, noise: 0.6, seconds: 0.006 };
/** The filters are retuned only when the load has changed by this much. */
const LOAD_STEP = 0.06;

/** A steel bin, as one narrow filter for each mode. Every hit shares them, so a pour costs no more than one die. */
export class BinResonator {
  private readonly input: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly bands: { mode: Mode; drive: GainNode; filter: BiquadFilterNode }[];
  private load = -1;

  constructor(
    private readonly context: BaseAudioContext,
    modes: Mode[],
    into: AudioNode,
    private readonly random: Random,
  ) {
    this.input = new GainNode(context);
    keepRunning(this.input);
    this.panner = new StereoPannerNode(context);
    this.panner.connect(into);
    this.bands = modes.map((mode) => {
      // Silent until `damp` has narrowed the filter. Wide open, the filters would add up to a loud click.
      const drive = new GainNode(context, { gain: 0 });
      const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: mode.pitch });
      this.input.connect(drive).connect(filter).connect(this.panner);
      return { mode, drive, filter };
    });
  }

  /** `force` and `load` go from 0 to 1. */
  ring(force: number, load: number, pan: number, when: number): void {
    const { context } = this;
    if (Math.abs(load - this.load) > LOAD_STEP) this.damp(load, when);
    this.panner.pan.setTargetAtTime(pan, when, 0.01);
    const length = Math.round(HIT.seconds * context.sampleRate);
    const buffer = context.createBuffer(1, length, context.sampleRate);
    const size = force * HIT.noise * Math.sqrt(3 / length);
    const samples = Float32Array.from({ length }, () => between(this.random, -size, size));
    samples[0] = force * HIT.impulse;
    buffer.copyToChannel(samples, 0);
    const burst = new AudioBufferSourceNode(context, { buffer });
    burst.connect(this.input);
    // Between two samples, the impulse would be smoothed and lose its treble.
    burst.start(Math.ceil(when * context.sampleRate) / context.sampleRate);
  }

  /** Dice lying on the steel shorten its ring, and quieten its high modes most. */
  private damp(load: number, when: number): void {
    this.load = load;
    for (const [index, { mode, drive, filter }] of this.bands.entries()) {
      const q = (Math.PI * mode.pitch * mode.decay * (1 - 0.78 * load)) / LN_60_DB;
      const gain = (RING * mode.gain) / (1 + (load * mode.pitch) / 3000);
      filter.Q.setValueAtTime(q, when);
      // A narrower filter needs more drive. Signs alternate, or the modes would add up to a click.
      const perSample = (2 * Math.PI * mode.pitch) / this.context.sampleRate;
      drive.gain.setValueAtTime(((-1) ** index * gain * q) / perSample, when);
    }
  }
}
