import { BINS } from '../physics/bins';
import { clamp } from '../physics/maths';
import type { Random } from '../physics/random';
import type { Impact } from '../physics/types';
import { MATERIALS, strike } from './materials';
import { type Voice, voiceSeconds } from './voice';

const SOFTEST = 1.5;
const HARDEST = 28;
/** For stereo panning: the x that sounds centred, and the distance from it that is fully to one side. */
const STAGE = { middle: 2, reach: 22 };
const THROUGH_HEAP = 0.5;
export const MAX_VOICES = 20;
/** Within this many seconds, a die's next impact is played only if it is much harder. */
const SAME_DIE = 0.04;
const BURST = { seconds: 0.03, voices: 4 };

export function impactVoice({ surface, speed, position }: Impact, fullness: number, random: Random): Voice {
  const force = clamp(speed / HARDEST, 0, 1) ** 0.85;
  const load = Math.sqrt(clamp(fullness, 0, 1));
  const damping = surface === 'dumpster' || surface === 'can' ? load : 0;
  // An impact on a heap also rings the steel bin under it.
  const bin = surface === 'die' && BINS.find(({ holds }) => holds(position[0], position[2], 0));
  const boom = bin ? strike(bin.place, force * THROUGH_HEAP, random, load) : [];
  return {
    layers: [...strike(surface, force, random, damping), ...boom],
    pan: clamp((position[0] - STAGE.middle) / STAGE.reach, -0.85, 0.85),
    echo: MATERIALS[surface].echo * (1 - 0.6 * damping),
  };
}

/** Decides which impacts are heard, so that a pour of 120 dice is a clatter and not a buzz. */
export class ImpactChooser {
  private sounding: { impact: Impact; start: number; end: number }[] = [];

  constructor(private readonly random: Random) {}

  choose(impact: Impact, fullness: number, now: number): Voice | null {
    if (!(impact.speed >= SOFTEST)) return null;
    this.sounding = this.sounding.filter(({ end }) => end > now);
    // The last few voices are reserved for hard impacts.
    const room = impact.speed > HARDEST / 3 ? MAX_VOICES : MAX_VOICES * 0.7;
    if (this.sounding.length >= room) return null;
    if (this.sounding.filter(({ start }) => now - start < BURST.seconds).length >= BURST.voices) return null;
    const repeats = this.sounding.some(
      ({ impact: heard, start }) =>
        heard.die === impact.die && now - start < SAME_DIE && impact.speed < 2 * heard.speed,
    );
    if (repeats) return null;
    const voice = impactVoice(impact, fullness, this.random);
    // The second half of a sound's decay is too faint to count against the voice limit.
    this.sounding.push({ impact, start: now, end: now + Math.max(SAME_DIE, voiceSeconds(voice) / 2) });
    return voice;
  }
}
