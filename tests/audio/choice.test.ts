import { expect, test } from 'vitest';
import { cueVoice } from '../../src/audio/cues';
import { ImpactChooser, impactVoice, MAX_VOICES } from '../../src/audio/impacts';
import { createSound } from '../../src/audio/sound';
import { voiceSeconds } from '../../src/audio/voice';
import { seededRandom } from '../../src/physics/random';

const blow = (change = {}) => ({
  time: 0,
  die: 0,
  surface: 'lid',
  speed: 12,
  position: [2, 4, 0],
  ...change,
});
const voice = (change, fullness = 0) => impactVoice(blow(change), fullness, seededRandom(1));
const loudness = ({ layers }) => layers.reduce((sum, { gain }) => sum + gain, 0);

test('a harder blow is louder, up to a limit', () => {
  expect(loudness(voice({ speed: 20 }))).toBeGreaterThan(3 * loudness(voice({ speed: 4 })));
  expect(loudness(voice({ speed: 900 }))).toBe(loudness(voice({ speed: 90 })));
});

test('a blow is heard from where it falls', () => {
  expect(voice({ position: [-10, 2, 0] }).pan).toBeLessThan(-0.3);
  expect(voice({ position: [17, 2, 0] }).pan).toBeGreaterThan(0.3);
});

test('a load of dice deadens the dumpster, but not the lid', () => {
  expect(voiceSeconds(voice({ surface: 'dumpster' }, 1))).toBeLessThan(
    voiceSeconds(voice({ surface: 'dumpster' })) / 3,
  );
  expect(voice({}, 1)).toEqual(voice({}, 0));
});

test('die on die booms in the dumpster, and only clicks on the lid', () => {
  const lowest = (x) =>
    Math.min(...voice({ surface: 'die', position: [x, 4, 0] }, 0.5).layers.map(({ pitch }) => pitch));
  expect(lowest(-6)).toBeLessThan(200);
  expect(lowest(6)).toBeGreaterThan(2000);
});

test('no two blows are alike', () => {
  const random = seededRandom(1);
  expect(impactVoice(blow(), 0, random)).not.toEqual(impactVoice(blow(), 0, random));
});

test('a chattering die is heard once, unless it is then struck hard', () => {
  const chooser = new ImpactChooser(seededRandom(1));
  const heard = (change, now) => chooser.choose(blow(change), 0, now) !== null;
  expect(heard({ speed: 0.5 }, 0)).toBe(false);
  expect([0, 0.008, 0.016, 0.024].map((now) => heard({ speed: 4 }, now))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(heard({ die: 1 }, 0.025)).toBe(true);
  expect(heard({ speed: 20 }, 0.03)).toBe(true);
  expect(heard({ speed: 4 }, 0.2)).toBe(true);
});

test('a pour is held to the limit of voices, and frees them afterwards', () => {
  const chooser = new ImpactChooser(seededRandom(1));
  const heard = Array.from({ length: 300 }, (_, die) =>
    chooser.choose(blow({ die, surface: 'dumpster' }), 0, die / 1000),
  );
  expect(heard.filter(Boolean).length).toBe(MAX_VOICES);
  expect(chooser.choose(blow(), 0, 2)).not.toBeNull();
});

test('the hum before the signal is always the same, and the signal starts at once', () => {
  expect(cueVoice('hold', seededRandom(1))).toEqual(cueVoice('hold', seededRandom(2)));
  for (const { at = 0, attack = 0 } of cueVoice('signal', seededRandom(1)).layers)
    expect(at + attack).toBe(0);
});

test('without Web Audio every call is harmless', () => {
  const sound = createSound();
  sound.unlock();
  sound.setVolume(0.5);
  sound.setMuted(false);
  sound.cue('win');
  sound.impact(blow());
  expect(sound.stream()).toBeNull();
});
