import { expect, onTestFinished, test, vi } from 'vitest';
import { CUES } from '../../src/audio/cues/named';
import { ImpactChooser, LIMIT, strikeOf } from '../../src/audio/impacts';
import { createComposer } from '../../src/audio/music';
import { createSound } from '../../src/audio/sound';
import { strikeSamples } from '../../src/audio/strike';
import { seededRandom } from '../../src/physics/random';

const impact = (change = {}) => ({
  time: 0,
  die: 0,
  surface: 'lid',
  speed: 12,
  position: [2, 4, 0],
  ...change,
});
const strike = (change) => strikeOf(impact(change), 0);
const dot = (a, b) => a.reduce((sum, sample, at) => sum + sample * (b[at] ?? 0), 0);

test("an iPhone's silent switch is overridden only once the player asks for sound", () => {
  const audioSession = { type: 'auto' };
  vi.stubGlobal('navigator', { audioSession });
  onTestFinished(() => vi.unstubAllGlobals());
  const sound = createSound();
  const types = [false, true, false].map((muted) => {
    sound.setLevels({ effects: 0.8, music: 0.5, muted, hidden: false });
    return audioSession.type;
  });
  expect(types).toEqual(['auto', 'auto', 'playback']);
});

test('a harder hit is louder, up to a limit', () => {
  expect(strike({ speed: 20 }).force).toBeGreaterThan(3 * strike({ speed: 4 }).force);
  expect(strike({ speed: 900 }).force).toBe(strike({ speed: 90 }).force);
});

test('die on die rings the dumpster only from inside it', () => {
  const binAt = (...position) => strike({ surface: 'die', position }).bin?.name;
  expect([binAt(-6, 4, 0), binAt(-6, 12, 0), binAt(6, 4, 0)]).toEqual(['dumpster', undefined, undefined]);
});

test.each(['die', 'lid', 'ground', 'wall', 'dumpster', 'can'])('no two hits on %s are alike', (surface) => {
  const random = seededRandom(1);
  const hits = Array.from({ length: 10 }, () => strikeSamples(strike({ surface }), 44_100, random));
  for (const [index, a] of hits.entries()) {
    for (const b of hits.slice(0, index))
      expect(Math.abs(dot(a, b)) / Math.sqrt(dot(a, a) * dot(b, b))).toBeLessThan(0.8);
  }
});

test('a chattering die is heard once, unless it is then struck hard', () => {
  const chooser = new ImpactChooser(seededRandom(1));
  const heard = (change, now) => chooser.choose(impact(change), 0, now) !== null;
  expect(heard({ speed: 0.5 }, 0)).toBe(false);
  expect([0, 0.008].map((now) => heard({ speed: 4 }, now))).toEqual([true, false]);
  expect(heard({ die: 1 }, 0.009)).toBe(true);
  expect(heard({ speed: 20 }, 0.01)).toBe(true);
  expect(heard({ speed: 0.5, slide: { spin: 0, seconds: 0.03 } }, 0.2)).toBe(true);
});

test("a frame's flood of impacts is cut to the limit and spread over the frame", () => {
  const chooser = new ImpactChooser(seededRandom(1));
  const heard = Array.from({ length: 500 }, (_, die) => chooser.choose(impact({ die }), 0, 0)).filter(
    Boolean,
  );
  expect(heard).toHaveLength(LIMIT.hard);
  expect(new Set(heard.map(({ at }) => at)).size).toBe(LIMIT.hard);
  expect(chooser.choose(impact(), 0, 2)).toEqual({ ...strike(), at: 0 });
});

test('the hum before the signal is always the same', () => {
  expect(CUES.hold(seededRandom(1))).toEqual(CUES.hold(seededRandom(2)));
});

test('tension makes the music faster and busier', () => {
  const [calm, tense] = [0, 1].map((tension) => {
    const compose = createComposer(seededRandom(1));
    return Array.from({ length: 64 }, () => compose(tension));
  });
  const notes = (beats) => beats.flatMap(({ voices }) => voices[0].layers).length;
  expect(calm[0].seconds).toBeGreaterThan(1.5 * tense[0].seconds);
  expect(notes(tense)).toBeGreaterThan(1.5 * notes(calm));
});

test('without Web Audio every call is harmless', () => {
  const sound = createSound();
  sound.unlock();
  sound.setLevels({ effects: 0.5, music: 0.5, muted: false, hidden: false });
  sound.setMusicMood({ tension: 1, silent: false });
  sound.cue('win');
  sound.impact(impact());
  expect(sound.latency()).toBe(0);
});
