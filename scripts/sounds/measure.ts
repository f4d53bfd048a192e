export interface Audio {
  sampleRate: number;
  /** Left, then right. */
  channels: Float32Array[];
}

/** 60 dB below full scale. */
const SILENCE = 0.001;
const LOW_HERTZ = 600;
/** The Q of each stage of an eighth-order Butterworth filter. */
const BUTTERWORTH = [0.5098, 0.6013, 0.9, 2.5629];

/** Cuts the silence from both ends. */
export function trim({ sampleRate, channels }: Audio): Audio {
  const isHeard = (_: number, at: number): boolean =>
    channels.some((samples) => Math.abs(samples[at]) > SILENCE);
  const [first, last] = [channels[0].findIndex(isHeard), channels[0].findLastIndex(isHeard)];
  return { sampleRate, channels: channels.map((samples) => samples.slice(Math.max(0, first), last + 1)) };
}

function lowPass(input: Float32Array, sampleRate: number, q: number): Float32Array {
  const turn = (2 * Math.PI * LOW_HERTZ) / sampleRate;
  const [cos, alpha] = [Math.cos(turn), Math.sin(turn) / (2 * q)];
  const out = new Float32Array(input.length);
  for (let at = 2; at < out.length; at++) {
    const fed = ((1 - cos) / 2) * (input[at] + 2 * input[at - 1] + input[at - 2]);
    out[at] = (fed + 2 * cos * out[at - 1] - (1 - alpha) * out[at - 2]) / (1 + alpha);
  }
  return out;
}

function energyOf(channels: Float32Array[]): number {
  return channels.reduce((sum, samples) => samples.reduce((total, sample) => total + sample ** 2, sum), 0);
}

/** Levels are in decibels from full scale. `lowShare` is the share of the energy that is below 600 Hz. */
export function measure({
  sampleRate,
  channels,
}: Audio): Record<'seconds' | 'peakDb' | 'rmsDb' | 'lowShare', number> {
  const { length } = channels[0];
  const energy = energyOf(channels);
  const peaks = channels.map((samples) =>
    samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
  const low = channels.map((samples) =>
    BUTTERWORTH.reduce((input, q) => lowPass(input, sampleRate, q), samples),
  );
  return {
    seconds: length / sampleRate,
    peakDb: 20 * Math.log10(Math.max(...peaks)),
    rmsDb: 10 * Math.log10(energy / (length * channels.length)),
    lowShare: energyOf(low) / energy,
  };
}
