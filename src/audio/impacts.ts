import { clamp } from '../physics/maths';
import { BINS } from '../physics/pile/bins';
import type { Random } from '../physics/random';
import type { Impact } from '../physics/types';
import { isSteel } from './materials';
import type { Strike } from './strike';

const SOFTEST = 1.5;
const HARDEST = 28;
/** The force of a slide at this speed or above. */
const SLIDE = { force: 0.075, speed: 8 };
/** For stereo panning: the x that sounds centred, and the distance from it that is fully to one side. */
const STAGE = { middle: 2, reach: 22 };
/** Within this many seconds, a die's next impact is played only if it is much harder. */
const SAME_DIE = 0.012;
/** How many sounds may start in any `seconds`. The places above `soft` are kept for hard hits. */
export const LIMIT = { seconds: 0.025, slides: 3, soft: 6, hard: 9 };
/** A frame's impacts all arrive together. Unless they are spread over it, a pour buzzes at the frame rate. */
const FRAME_SECONDS = 1 / 60;
/** Once the energy of the last `seconds` passes that of `hits` of the hardest kind, new hits are quietened. */
const CROWD = { seconds: 0.1, hits: 7 };

export function strikeOf({ surface, speed, position, slide }: Impact, fullness: number): Strike {
  const [x, y, z] = position;
  // A hit on a heap also rings the steel under it.
  const under = BINS.find(({ holds, topY }) => surface === 'die' && y < topY && holds(x, z, 0));
  const name = isSteel(surface) ? surface : under?.place;
  return {
    surface,
    force: slide
      ? SLIDE.force * clamp(speed / SLIDE.speed, 0, 1) ** 0.6
      : clamp(speed / HARDEST, 0, 1) ** 0.7,
    pan: clamp((x - STAGE.middle) / STAGE.reach, -0.85, 0.85),
    bin: name ? { name, load: clamp(fullness, 0, 1) ** 0.8 } : undefined,
    slide,
  };
}

/** Decides which impacts are heard, and how loudly, so that a pour swells without clipping or overloading. */
export class ImpactChooser {
  private recent: { impact: Impact; start: number }[] = [];
  private energy = 0;
  private lastAt = -Infinity;

  constructor(private readonly random: Random) {}

  choose(impact: Impact, fullness: number, now: number): Strike | null {
    const { slide, speed, die } = impact;
    if (!(speed >= (slide ? 0 : SOFTEST))) return null;
    this.recent = this.recent.filter(({ start }) => Math.abs(now - start) < LIMIT.seconds);
    const room = slide ? LIMIT.slides : speed > HARDEST / 3 ? LIMIT.hard : LIMIT.soft;
    const repeats = this.recent.some(
      ({ impact: heard, start }) =>
        heard.die === die && !heard.slide === !slide && now - start < SAME_DIE && speed < 2 * heard.speed,
    );
    if (repeats || this.recent.length >= room) return null;
    const strike = strikeOf(impact, fullness);
    this.energy *= Math.exp((this.lastAt - now) / CROWD.seconds);
    this.lastAt = now;
    const gain = 1 / Math.sqrt(Math.max(1, this.energy / CROWD.hits));
    this.energy += strike.force ** 2;
    const at = this.recent.some((other) => !other.impact.slide) ? FRAME_SECONDS * this.random() : 0;
    this.recent.push({ impact, start: now });
    return { ...strike, force: strike.force * gain, at };
  }
}
