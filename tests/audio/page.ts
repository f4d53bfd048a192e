// This runs in the browser, for output.test.ts.
import { renderSound } from '../../src/audio/render';
import { createSound } from '../../src/audio/sound';

export * from '../../scripts/sounds/page';

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

export async function measureCalls({ calls, seconds = 1.5 }) {
  const buffer = await renderSound(calls, seconds);
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const peak = peakOf(left);
  return {
    peak,
    balance: peakOf(right) / peak,
    onset: left.findIndex((sample) => Math.abs(sample) > peak / 4) / buffer.sampleRate,
    ring: left.findLastIndex((sample) => Math.abs(sample) > 0.002) / buffer.sampleRate,
  };
}

let live;

/** Opens a live sound, with a meter on everything that it sends to the speakers. */
export function openLive(levels) {
  const { connect } = AudioNode.prototype;
  let meter;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      meter ??= new AnalyserNode(this.context, { fftSize: 8192 });
      connect.call(this, meter);
    }
    return connect.call(this, target);
  };
  const sound = createSound();
  sound.setLevels(levels);
  sound.unlock();
  live = { sound, meter };
}

export function callLive([method, argument]) {
  return live.sound[method](argument);
}

export function livePeak() {
  const samples = new Float32Array(live.meter.fftSize);
  live.meter.getFloatTimeDomainData(samples);
  return peakOf(samples);
}
