/** Computes the samples of one hit or slide, by modal synthesis: a sum of decaying sine waves. */
import { between } from '../physics/maths';
import type { Random } from '../physics/random';
import type { Impact, Surface } from '../physics/types';
import { DIE_MODES, isSteel, MATERIALS, type Mode, type SteelBin } from './materials';

/** A die meeting a surface, as plain data. */
export interface Strike {
  surface: Surface;
  /** From 0 to 1. A harder hit is brighter as well as louder. */
  force: number;
  /** Seconds of delay. */
  at?: number;
  /** -1 is left, 1 right. */
  pan?: number;
  /** Multiplies every pitch. */
  tuning?: number;
  /** The bin that rings with it, and how full that is, from 0 to 1. */
  bin?: { name: SteelBin; load: number };
  slide?: Impact['slide'];
}

type Samples = Float32Array<ArrayBuffer>;

/** The natural logarithm of 60 dB. */
export const LN_60_DB = 6.91;
/** How long a die presses on a surface. Modes start across it, which keeps the peak low for its loudness. */
const CONTACT_SECONDS = 0.0015;
const NOISE_SECONDS = 0.003;
/** The time between the knocks of a bin's loose panels, which follow a hard hit. */
const RATTLE_GAP = [0.012, 0.035] as const;

/** Adds a decaying sine wave by a recurrence, which is many times faster than `Math.sin`. */
function addMode(out: Samples, rate: number, start: number, { pitch, gain, decay }: Mode): void {
  const turn = (2 * Math.PI * pitch) / rate;
  if (turn > 3) return;
  const fade = Math.exp(-LN_60_DB / (decay * rate));
  const [a, b] = [2 * fade * Math.cos(turn), fade * fade];
  const first = Math.round(start * rate);
  const end = Math.min(out.length, first + decay * rate);
  let before = 0;
  let now = gain * Math.sin(turn);
  for (let at = first + 1; at < end; at++) {
    out[at] += now;
    const next = a * now - b * before;
    before = now;
    now = next;
  }
}

function scaleToPeak(out: Samples, peak: number): Samples {
  let highest = 1e-9;
  for (let at = 0; at < out.length; at++) highest = Math.max(highest, Math.abs(out[at]));
  for (let at = 0; at < out.length; at++) out[at] *= peak / highest;
  return out;
}

/** Where a hit falls decides how much of each mode it excites, so each gets a random gain and sign. */
function hitSamples({ surface, force, tuning = 1, bin }: Strike, rate: number, random: Random): Samples {
  const { modes, die, peak } = MATERIALS[surface];
  const empty = isSteel(surface) ? 1 - (bin?.load ?? 0) : 1;
  const rattles = isSteel(surface) ? Math.floor(6 * force * empty) : 0;
  const out = new Float32Array(
    Math.ceil(rate * (Math.max(modes[0].decay, DIE_MODES[0].decay) + rattles * RATTLE_GAP[1])),
  );
  const cutoff = (4500 + 9000 * force) * (0.5 + 0.5 * empty);
  const ring = (list: Mode[], start: number, level: number, tune: number): void => {
    for (const mode of list) {
      const pitch = mode.pitch * tune * between(random, 0.98, 1.02);
      const gain = (level * mode.gain * between(random, -1, 1)) / (1 + (pitch / cutoff) ** 2);
      addMode(out, rate, start + CONTACT_SECONDS * random(), {
        pitch,
        gain,
        decay: mode.decay * (0.4 + 0.6 * empty),
      });
    }
  };
  const anyDie = (): number => tuning * between(random, 0.9, 1.1);
  ring(modes, 0, 1, surface === 'die' ? anyDie() : tuning);
  ring(DIE_MODES, 0, die, anyDie());
  for (let at = 0; at < NOISE_SECONDS * rate; at++)
    out[at] += between(random, -0.8, 0.8) * (1 - at / (NOISE_SECONDS * rate)) ** 2;
  for (let knock = 0, start = 0; knock < rattles; knock++) {
    start += between(random, ...RATTLE_GAP);
    ring(modes.slice(-7), start, 0.9 * 0.75 ** knock, tuning * 0.8);
  }
  return scaleToPeak(out, peak * force * between(random, 0.85, 1));
}

/** Sliding is many tiny hits. A spinning die gathers them into a whirr, which slows as it does. */
function slideSamples(
  strike: Strike,
  { spin, seconds }: NonNullable<Strike['slide']>,
  rate: number,
  random: Random,
): Samples {
  const { modes, peak } = MATERIALS[strike.surface];
  // It lasts twice as long as the slide, so that each one fades into the next.
  const length = 2 * seconds;
  const out = new Float32Array(Math.ceil(length * rate));
  for (let start = 0; start < length; start += 0.0012 * random()) {
    const list = random() < 0.6 ? modes : DIE_MODES;
    const { pitch, gain } = list[Math.floor(random() * list.length)];
    const whirr = 1 + Math.min(1, spin / 4) * Math.cos(2 * Math.PI * (28 + 4 * spin) * (start - seconds));
    addMode(out, rate, start, { pitch, gain: gain * whirr ** 2 * between(random, -1, 1), decay: 0.008 });
  }
  for (let at = 0; at < out.length; at++) out[at] *= Math.sin((Math.PI * at) / out.length);
  return scaleToPeak(out, peak * strike.force);
}

export function strikeSamples(strike: Strike, rate: number, random: Random): Samples {
  return strike.slide ? slideSamples(strike, strike.slide, rate, random) : hitSamples(strike, rate, random);
}
