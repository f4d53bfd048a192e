import type { Random } from '../physics/random';
import { type Layer, layerEnd, SHARP_ATTACK, type Voice } from './voice';

/** A decay ends 60 decibels down. */
const FADED = 0.001;
const ECHO_SECONDS = 0.7;
/** Long enough that its repeats are not heard in the ambience. */
const NOISE_SECONDS = 3;
/** The ceiling leaves room for the music and the ambience, which are added after it. */
const LIMITER = { range: 4, linearTo: 0.6, ceiling: 0.8 };

function noiseBuffer(
  context: BaseAudioContext,
  random: Random,
  channels: number,
  seconds: number,
  fade: number,
): AudioBuffer {
  const buffer = context.createBuffer(channels, Math.round(seconds * context.sampleRate), context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < samples.length; at++)
      samples[at] = (2 * random() - 1) * fade ** (at / samples.length);
  }
  return buffer;
}

/** Soft clipping. A compressor node would also work, but it delays every sound, even the race's signal. */
function limiterCurve(): Float32Array<ArrayBuffer> {
  const { range, linearTo, ceiling } = LIMITER;
  const headroom = ceiling - linearTo;
  return Float32Array.from({ length: 2049 }, (_, index) => {
    const level = (index / 1024 - 1) * range;
    const over = Math.abs(level) - linearTo;
    return over <= 0 ? level : Math.sign(level) * (linearTo + headroom * Math.tanh(over / headroom));
  });
}

/** When a node's last source ends, Chromium may switch off what follows it in mid-ring. This adds one that never ends. */
export function keepRunning(node: AudioNode): void {
  const silence = new ConstantSourceNode(node.context, { offset: 0 });
  silence.connect(node);
  silence.start();
}

/** Turns voices into Web Audio nodes. The context may be live or offline. */
export class Synth {
  /** The mix of everything played, limited to full scale. */
  readonly output: AudioNode;
  private readonly mix: GainNode;
  private readonly echo: ConvolverNode;
  private readonly noise: AudioBuffer;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly random: Random,
  ) {
    this.noise = noiseBuffer(context, random, 1, NOISE_SECONDS, 1);
    this.mix = new GainNode(context, { gain: 1 / LIMITER.range });
    this.echo = new ConvolverNode(context, { buffer: noiseBuffer(context, random, 2, ECHO_SECONDS, FADED) });
    this.echo.connect(new BiquadFilterNode(context, { frequency: 5000 })).connect(this.mix);
    keepRunning(this.echo);
    this.output = this.mix.connect(new WaveShaperNode(context, { curve: limiterCurve() }));
  }

  /** A way into the mix, which also sends the share `echo` to the echo effect. */
  createInput(pan: number, echo: number): AudioNode {
    const panner = new StereoPannerNode(this.context, { pan });
    panner.connect(this.mix);
    panner.connect(new GainNode(this.context, { gain: echo })).connect(this.echo);
    return panner;
  }

  play({ layers, pan, echo }: Voice, when: number): void {
    if (layers.length === 0) return;
    const input = this.createInput(pan, echo);
    let sounding = layers.length;
    for (const layer of layers) {
      this.playLayer(layer, when, input).onended = () => {
        if (--sounding === 0) input.disconnect();
      };
    }
  }

  private playLayer(layer: Layer, when: number, into: AudioNode): AudioScheduledSourceNode {
    const { at = 0, attack = SHARP_ATTACK, hold = 0, gain, glide, vibrato, formant } = layer;
    const start = when + at;
    const end = when + layerEnd(layer);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + attack);
    if (hold > 0) envelope.gain.setValueAtTime(gain, start + attack + hold);
    envelope.gain.exponentialRampToValueAtTime(gain * FADED, end);

    const { source, pitched } = this.startSource(layer, start);
    const voiced = formant
      ? pitched.connect(new BiquadFilterNode(this.context, { type: 'bandpass', frequency: formant, Q: 2.5 }))
      : pitched;
    voiced.connect(envelope).connect(into);
    source.stop(end);
    if (glide) pitched.frequency.setValueAtTime(layer.pitch, start).exponentialRampToValueAtTime(glide, end);
    if (vibrato) {
      const wobble = new OscillatorNode(this.context, { frequency: vibrato.rate });
      wobble.connect(new GainNode(this.context, { gain: vibrato.depth })).connect(pitched.frequency);
      wobble.start(start);
      wobble.stop(end);
    }
    return source;
  }

  private startSource(
    { wave, pitch, focus = 1 }: Layer,
    start: number,
  ): { source: AudioScheduledSourceNode; pitched: OscillatorNode | BiquadFilterNode } {
    if (wave !== 'noise') {
      const source = new OscillatorNode(this.context, { type: wave, frequency: pitch });
      source.start(start);
      return { source, pitched: source };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const pitched = new BiquadFilterNode(this.context, { type: 'bandpass', frequency: pitch, Q: focus });
    source.connect(pitched);
    source.start(start, this.random() * this.noise.duration);
    return { source, pitched };
  }
}
