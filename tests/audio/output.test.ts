import { afterAll, beforeAll, expect, test } from 'vitest';
import { measure, trim } from '../../scripts/sounds/measure';
import { openRenderer } from '../../scripts/sounds/renderer';

let renderer;

beforeAll(async () => {
  renderer = await openRenderer(new URL('page.ts', import.meta.url));
}, 120_000);

afterAll(() => renderer?.close());

const call = (name, options) =>
  renderer.page.evaluate(([name, options]) => window.sounds[name](options), [name, options]);
const measureFile = async (name, seed) => measure(trim(await renderer.render(name, seed)));
const hit = ({ surface, speed = 20, x = 2, fullness = 0 }) =>
  call('measureCalls', {
    calls: [{ at: 0, impact: { time: 0, die: 0, surface, speed, position: [x, 0, 0] }, fullness }],
  });

function rmsBetween({ channels: [samples], sampleRate }, from, to) {
  const part = samples.subarray(from * sampleRate, to * sampleRate);
  return Math.sqrt(part.reduce((sum, sample) => sum + sample ** 2, 0) / part.length);
}

test('dice are bright, and a pour swells well above one die without clipping, and thins out', async () => {
  const [lid, dumpster] = [await measureFile('die-in-lid'), await measureFile('die-in-dumpster')];
  const audio = trim(await renderer.render('pour'));
  const pour = measure(audio);
  expect(lid.lowShare).toBeLessThan(0.2);
  expect(dumpster.lowShare).toBeLessThan(0.45);
  expect(pour.lowShare).toBeLessThan(0.35);
  expect(pour.rmsDb - Math.max(lid.rmsDb, dumpster.rmsDb)).toBeGreaterThan(6);
  // The limiter bends what is above 0.6, so this shows that the pour is quiet enough without it.
  const [left] = audio.channels;
  expect(left.filter((sample) => Math.abs(sample) > 0.6).length / left.length).toBeLessThan(0.001);
  expect(pour.peakDb).toBeLessThan(-2);
  const loudest = rmsBetween(audio, 2, 3);
  expect(rmsBetween(audio, 0.5, 1.2)).toBeLessThan(loudest / 2);
  expect(rmsBetween(audio, pour.seconds - 0.5, pour.seconds)).toBeLessThan(loudest / 4);
});

test('every cue is audible and none reaches the limiter, and the signal is instant', async () => {
  const names = (await renderer.names()).filter((name) => /^(cue|dice|cards)-/.test(name));
  expect(names.length).toBeGreaterThan(30);
  for (const name of names) {
    const { peakDb } = await measureFile(name);
    expect(peakDb, name).toBeGreaterThan(-26);
    expect(peakDb, name).toBeLessThan(-3);
  }
  expect((await call('measureCalls', { calls: [{ at: 0, cue: 'signal' }] })).onset).toBeLessThan(0.002);
});

test('steel rings on, and a load of dice deadens it', async () => {
  const { ring: plastic } = await hit({ surface: 'lid' });
  for (const surface of ['dumpster', 'can']) {
    const [empty, full] = [await hit({ surface }), await hit({ surface, fullness: 1 })];
    expect(empty.ring, surface).toBeGreaterThan(1.5 * plastic);
    expect(empty.ring, surface).toBeGreaterThan(2 * full.ring);
  }
});

test('a ring is never cut short when the hit that started it ends', async () => {
  const rings = [];
  for (let render = 0; render < 40; render++) rings.push((await hit({ surface: 'can' })).ring.toFixed(2));
  expect(new Set(rings).size).toBe(1);
});

test('strength and place are heard', async () => {
  const [soft, hard] = [await hit({ surface: 'lid', speed: 3 }), await hit({ surface: 'lid' })];
  expect(soft.peak).toBeGreaterThan(0.02);
  expect(hard.peak).toBeGreaterThan(3 * soft.peak);
  expect((await hit({ surface: 'lid', x: 17 })).balance).toBeGreaterThan(2);
});

test('the music drops out for a big throw, and comes back', async () => {
  const audio = await renderer.render('music-and-big-throw');
  const before = rmsBetween(audio, 3, 6);
  expect(rmsBetween(audio, 7.5, 9)).toBeLessThan(before / 100);
  expect(rmsBetween(audio, 12, 15)).toBeGreaterThan(before / 2);
});

test('live music and ambience have their own volumes, and stop when muted or hidden', async () => {
  const levels = { effects: 0, music: 1, muted: false, hidden: false };
  const peak = () => expect.poll(() => call('livePeak'), { timeout: 30_000 });
  await call('openLive', { ...levels, effects: 1, hidden: true });
  // The siren has to be fetched first, as the music does.
  await call('callLive', ['cue', 'siren']);
  await peak().toBeGreaterThan(0.05);
  for (const silencer of [{ muted: true }, { hidden: true, effects: 1 }, { music: 0 }]) {
    await call('callLive', ['setLevels', levels]);
    await peak().toBeGreaterThan(0.005);
    await call('callLive', ['setLevels', { ...levels, ...silencer }]);
    await peak().toBeLessThan(1e-7);
  }
  expect(await call('callLive', ['latency'])).toBe(0);
  await call('callLive', ['setLevels', { ...levels, effects: 1, music: 0 }]);
  await peak().toBeGreaterThan(0.001);
  expect(await call('callLive', ['latency'])).toBeGreaterThan(0);
});
