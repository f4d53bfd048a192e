import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIVE_PLACED, FOUR_PLACED, race } from './races';

describe('the referee', () => {
  test.each([
    ['orders by timestamp', [3, 3], 'dash0@314 dash1@300', {}, 'dash1@300 dash0@314 photo1@14'],
    ['calls no photo finish for a clear win', [3, 3], 'dash0@600 dash1@300', {}, 'dash1@300 dash0@600'],
    ['lets either press dump a beaten die', [3, 3], 'dash1@300 dump0@400', {}, 'dash1@300 dump0@400'],
    ['counts a press as early until 100 ms', [1, 2], 'dash0@99 dash1@100', {}, 'early0 dash1@100 sweep'],
    [
      'locks for 400 ms from the press',
      [1, 2],
      'dump0@200 dump1@200.5 dash0@599 dash1@601',
      {},
      'wrong0 wrong1 locked0 dash1@601 sweep',
    ],
    [
      'or from the signal, if that is later',
      [1, 2],
      'dash0@-250 dash1@-200 dash0@399 dash1@400',
      {},
      'early0 early1 locked0 dash1@400 sweep',
    ],
    [
      'starts the lock again on a press',
      [1, 2],
      'dump0@200 dash0@500 dash0@800 dash0@1201',
      {},
      'wrong0 locked0 locked0 dash0@1201 sweep',
    ],
    ['ignores a press while the dice tumble', [1, 2], 'dash0@-900 dash0@150', {}, 'dash0@150 sweep'],
    [
      'fumbles a DASH for a slot taken before',
      [1, 3],
      'dash0@300',
      { before: 'v12 dash0 dash1' },
      'wrong0 sweep',
    ],
    ['takes a press at the close as late', [1, 2], 'dash0@1999 dash1@2000', {}, 'dash0@1999 sweep'],
    [
      'closes sooner at the frantic pace',
      [1, 2],
      'dash0@999 dash1@1000',
      { pace: 'frantic' },
      'dash0@999 sweep',
    ],
    [
      'catches a seat that waits out the slam',
      [5, 6],
      'dash0@400 dash1@600',
      { before: FOUR_PLACED },
      'dash0@400 slam@200 caught1@600',
    ],
    [
      'but not one inside the window',
      [5, 6],
      'dash0@400 dash1@599',
      { before: FOUR_PLACED },
      'dash0@400 slam@200 dash1@599',
    ],
    ['catches all who wait to the limit', [5, 6], '', { before: FOUR_PLACED }, 'caught0@2000 caught1@2000'],
    [
      'lets the limit cut a slam short',
      [5, 6],
      'dash0@1900',
      { before: FOUR_PLACED },
      'dash0@1900 slam@100 caught1@2000',
    ],
    [
      'lets a DUMP start the slam',
      [1, 6],
      'dump0@300 dash1@550',
      { before: FIVE_PLACED },
      'dump0@300 slam@200 sweep',
    ],
    [
      'except at the relaxed pace',
      [1, 6],
      'dump0@300 dash1@3000',
      { before: FIVE_PLACED, pace: 'relaxed' },
      'dump0@300 dash1@3000',
    ],
    [
      'shows a photo finish for the last slot',
      [6, 6],
      'dash0@300 dash1@320',
      { before: FIVE_PLACED },
      'dash0@300 photo0@20',
    ],
    [
      'gives a head start',
      [3, 3],
      'dash0@300 dash1@480',
      { seat1: { headStartMs: 200 } },
      'dash1@480 dash0@300 photo1@20',
    ],
    [
      'and that much longer to press',
      [1, 2],
      'dash0@2001 dash1@2150',
      { seat1: { headStartMs: 200 } },
      'dash1@2150 sweep',
    ],
    [
      'fines nobody whom a head start alone held back',
      [5, 6],
      'dash0@400 dash1@600',
      { before: FOUR_PLACED, seat1: { headStartMs: 500 } },
      'dash1@600 slam@200 sweep',
    ],
    [
      'but still one who waited',
      [5, 6],
      'dash0@800 dash1@600',
      { before: FOUR_PLACED, seat1: { headStartMs: 500 } },
      'dash1@600 slam@200 caught0@800',
    ],
    [
      'calls a fumble at once, whatever the head start',
      [1, 2],
      'dump0@300 dash0@350 dash1@400 dash0@800',
      { seat1: { headStartMs: 500 } },
      'wrong0 locked0 dash1@400 dash0@800',
    ],
    [
      'lets one key do what is right',
      [3, 1],
      'dash1@300',
      { before: 'v12 dash0 dash1', seat1: { oneKey: true } },
      'dump1@300 sweep',
    ],
    [
      'fumbles a DASH from outside a Waste War race',
      [5, 2, 5],
      'dash1@200 dash2@300 dash0@310',
      { game: 'waste-war' },
      'wrong1 dash2@300 photo2@10',
    ],
  ])('%s', async (_, faces, presses, terms, expected) => {
    expect(await race(faces, presses, terms)).toBe(expected);
  });

  test('draws an exact tie by lot', async () => {
    const results = await Promise.all(
      Array.from({ length: 200 }, (_, seed) => race([3, 3], 'dash0@300 dash1@300', { seed })),
    );
    const firstSeatWins = results.filter((result) => result.startsWith('dash0')).length;
    expect(Math.abs(firstSeatWins - 100)).toBeLessThan(25);
  });

  test('decides the same at 5, 30, 60 and 144 frames a second', async () => {
    const press = fc.tuple(fc.constantFrom('dash', 'dump'), fc.nat(1), fc.integer({ min: -200, max: 900 }));
    const presses = fc.uniqueArray(press, { selector: ([, seat, ms]) => `${seat}@${ms}`, maxLength: 6 });
    const face = fc.integer({ min: 4, max: 6 });
    const holds = fc.asyncProperty(fc.tuple(face, face), presses, async (faces, list) => {
      const words = list.map(([action, seat, ms]) => `${action}${seat}@${ms}`).join(' ');
      const results = await Promise.all(
        [5, 30, 60, 144].map((rate) => race(faces, words, { before: FOUR_PLACED, frameMs: 1000 / rate })),
      );
      expect(new Set(results).size).toBe(1);
    });
    await fc.assert(holds, { seed: 3, numRuns: 100 });
  });
});
