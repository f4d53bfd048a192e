/** What the dice games and Free Roll ask of the sound, and when. */
import { describe, expect, test } from 'vitest';
import { moveOf } from '../dice/play';
import { openTable } from '../dice/presenters';
import { openPresenter, throwInto } from '../free-roll/play';
import { throwing } from '../match/matches';

describe('the signal', () => {
  /** Runs until the tone is played. */
  async function untilTone(latency) {
    const table = await openTable('dump-and-dash', [null, null], {
      thrower: throwing([1, 2]),
      options: { style: 'signal' },
    });
    const { clock, presenter, heard, sound } = table;
    sound.latency = () => latency;
    for (let ms = 0; ms < 20_000 && !heard.includes('signal'); ms++) clock.run(1);
    return { ...table, isShown: () => presenter.timeLeft(0) !== null };
  }

  // The fake clock's next frame is always 16 ms away.
  test.each([
    [0, 0],
    [0.2, 191],
    [5, 266],
  ])(
    'with a latency of %f s is shown %i ms after its tone is played, and timed from then',
    async (latency, wait) => {
      const { clock, presenter, host, heard, isShown } = await untilTone(latency);
      const toneAt = clock.now();
      while (!isShown() && clock.now() < toneAt + 1000) clock.run(1);
      expect(Math.abs(clock.now() - toneAt - wait)).toBeLessThan(3);
      clock.run(300);
      presenter.press(0, { action: 'dash' }, clock.now());
      clock.run(100);
      expect(Math.abs(host.record.moves[1].ms - 300)).toBeLessThan(2);
      expect(heard.filter((sound) => sound === 'signal')).toHaveLength(1);
    },
  );

  test('makes a fumble of a press that comes while the picture waits', async () => {
    const { clock, presenter, host, heard } = await untilTone(0.2);
    clock.run(150);
    presenter.press(0, { action: 'dash' }, clock.now());
    clock.run(300);
    expect(heard).toContain('fumble');
    expect(host.record.moves).toHaveLength(1);
  });
});

test('the music tightens as the pace rises, and is calm once the match is left', async () => {
  const { clock, presenter, moods } = await openTable('dump-and-dash', ['hard', 'hard'], {
    options: { pace: 'rising' },
  });
  clock.run(15_000);
  const tensions = moods.map(({ tension }) => tension);
  expect(new Set(tensions).size).toBeGreaterThan(2);
  expect(tensions).toEqual(tensions.toSorted((a, b) => a - b));
  presenter.dispose();
  expect(moods.at(-1)).toEqual({ tension: 0, silent: false });
});

test('a die is heard as it is lifted, and the music is out for a throw that could win a set', async () => {
  const { clock, presenter, moods, heard } = await openTable('classic', [null, null], {
    thrower: throwing([6]),
    moves: '0:1 1:2 0:3 1:4 0:5 1:5'.split(' ').map(moveOf),
    options: { firstSeat: 0 },
  });
  clock.run(1000);
  expect(heard).toContain('lift');
  expect(moods.map(({ silent }) => silent)).toEqual([true]);
  presenter.hand.release();
  clock.run(8000);
  expect(moods.map(({ silent }) => silent)).toEqual([true, false]);
  expect(heard.filter((sound) => sound === 'paid')).toHaveLength(6);
});

test('in Free Roll dice are heard sliding, and only those in the dumpster dull it', () => {
  const { presenter, run } = openPresenter();
  const heard = [];
  presenter.services.sound.impact = (impact, fullness) => heard.push({ ...impact, fullness });
  const fullest = () => Math.max(...heard.map(({ fullness }) => fullness));
  presenter.send(throwInto('tray', 4));
  run();
  expect(heard.some(({ slide, surface }) => slide && surface === 'lid')).toBe(true);
  expect(fullest()).toBe(0);
  presenter.send(throwInto('dumpster', 15));
  run();
  expect(fullest()).toBeGreaterThan(0.05);
});

test("in Free Roll a slow frame's impacts keep their spacing", () => {
  const { presenter, run } = openPresenter();
  const delays = [];
  presenter.services.sound.impact = (_impact, _fullness, delay) => delays.push(delay);
  presenter.send(throwInto('tray', 6));
  run(3, 5);
  expect(Math.max(...delays)).toBeGreaterThan(0.1);
  expect(Math.min(...delays)).toBe(0);
});
