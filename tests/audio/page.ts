import { CUE_NAMES, cueVoice } from '../../src/audio/cues';
import { ImpactChooser, impactVoice } from '../../src/audio/impacts';
import { createSound } from '../../src/audio/sound';
import { Synth } from '../../src/audio/synth';
import { SOUNDS as RACE_SOUNDS, risingTick } from '../../src/games/dice/presenter/sounds';
import { SOUNDS } from '../../src/games/dino-dump/presenter/sounds';
import { randomGesture } from '../../src/physics/gesture';
import { seededRandom } from '../../src/physics/random';
import { throwDice } from '../../src/physics/throw';

// This runs in the browser, for output.test.ts.

const RATE = 44100;
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

async function render(timedVoices, seconds) {
  const context = new OfflineAudioContext(2, RATE * seconds, RATE);
  const synth = new Synth(context, seededRandom(1));
  synth.output.connect(context.destination);
  for (const [voice, when] of timedVoices) synth.play(voice, when);
  const buffer = await context.startRendering();
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const peak = Math.max(peakOf(left), peakOf(right));
  let [energy, change] = [0, 0];
  for (let at = 1; at < left.length; at++) {
    energy += left[at] ** 2;
    change += (left[at] - left[at - 1]) ** 2;
  }
  return {
    peak,
    balance: peakOf(right) / peakOf(left),
    onset: left.findIndex((sample) => Math.abs(sample) > peak / 4) / RATE,
    ring: left.findLastIndex((sample) => Math.abs(sample) > peak / 30) / RATE,
    // The root mean square of the frequencies in it.
    brightness: (Math.sqrt(change / energy) * RATE) / (2 * Math.PI),
  };
}

export function renderImpact({ surface, speed = 20, x = 2, fullness = 0 }) {
  const impact = { time: 0, die: 0, surface, speed, position: [x, 0, 0] };
  return render([[impactVoice(impact, fullness, seededRandom(1)), 0]], 1.5);
}

export async function renderCues() {
  const cues = {};
  const all = [
    ...CUE_NAMES.map((name) => [name, name]),
    ...Object.entries({ ...SOUNDS, ...RACE_SOUNDS, risingTick: risingTick(1) }),
  ];
  for (const [name, cue] of all) cues[name] = await render([[cueVoice(cue, seededRandom(1)), 0]], 1.5);
  return cues;
}

export function renderPour() {
  const random = seededRandom(1);
  const gestures = Array.from({ length: 120 }, (_, lane) => randomGesture(random, lane, 120));
  const chooser = new ImpactChooser(random);
  const voices = throwDice({ seed: 1, gestures, arena: 'dumpster' })
    .impacts.filter(({ time }) => time < 1)
    .map((impact) => [chooser.choose(impact, 0, impact.time), impact.time])
    .filter(([voice]) => voice);
  return render([...voices, [cueVoice('slam', random), 0.4]], 1.2);
}

/** Plays the siren on a live context until its recording stream carries it. */
export async function listenLive() {
  const sound = createSound();
  sound.unlock();
  const context = new AudioContext();
  const analyser = new AnalyserNode(context);
  context.createMediaStreamSource(sound.stream()).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  for (let tries = 0; tries < 200 && peakOf(samples) < 0.05; tries++) {
    sound.cue('siren');
    await new Promise((resume) => setTimeout(resume, 50));
    analyser.getFloatTimeDomainData(samples);
  }
  return peakOf(samples);
}
