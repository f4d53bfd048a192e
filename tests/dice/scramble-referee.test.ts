import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIVE_PLACED, FOUR_PLACED, race } from './races';

/** Seat 0's die lands 600 ms after the throw, and seat 1's 900 ms. Presses count from the throw, and moves from the landing. */
const scramble = (faces, presses, terms) => race(faces, presses, { landings: [600, 900], ...terms });
const ONE_TAKEN = { before: 'v12 dash0 dash1' };
const WATCHED = { before: FOUR_PLACED };

test.each([
  ['has no 100 ms floor', [1, 2], 'dash0@600 dash1@901', {}, 'dash0@0 dash1@1'],
  ['calls a press before the landing early', [1, 2], 'dash0@700 dash1@899', {}, 'dash0@100 early1 sweep1'],
  [
    'ignores a press in the first 250 ms',
    [1, 2],
    'dash0@249 dash1@250 dash0@600',
    {},
    'early1 dash0@0 sweep1',
  ],
  [
    'locks from the landing, if that is later',
    [1, 2],
    'dash0@300 dash1@300.5 dash0@999 dash1@1300',
    {},
    'early0 early1 locked0 dash1@400 sweep0',
  ],
  [
    'gives a slot to the first press, not the quickest',
    [3, 3],
    'dash0@1100 dash1@1150',
    {},
    'dash0@500 dash1@250 photo0@50',
  ],
  ['whichever die landed first', [3, 3], 'dash0@1200 dash1@1000', {}, 'dash1@100 dash0@600'],
  [
    'closes each seat at its own landing plus the limit',
    [1, 2],
    'dash0@2600 dash1@2899',
    {},
    'sweep0 dash1@1999',
  ],
  [
    'spills on a DASH at a taken slot',
    [1, 3],
    'dash0@700 dump0@1100',
    ONE_TAKEN,
    'spill0 wrong0 dump0@500 sweep1',
  ],
  ['at most once a volley', [1, 3], 'dash0@700 dash0@1200', ONE_TAKEN, 'spill0 wrong0 wrong0 sweep0 sweep1'],
  ['but not before the landing', [1, 3], 'dash0@500', ONE_TAKEN, 'early0 sweep0 sweep1'],
  ['nor while locked', [1, 3], 'dash0@500 dash0@700', ONE_TAKEN, 'early0 locked0 sweep0 sweep1'],
  ['loses the die on a wrong DUMP', [3, 4], 'dump0@700 dash0@1200', ONE_TAKEN, 'wrong-dump0@100 sweep1'],
  ['but not before the landing', [3, 4], 'dump0@500 dash0@1000', {}, 'early0 dash0@400 sweep1'],
  ['nor while locked', [3, 4], 'dash0@500 dump0@700', {}, 'early0 locked0 sweep0 sweep1'],
  ['nor once a rival has the slot', [3, 3], 'dash1@950 dump0@1000', {}, 'dash1@50 dump0@400'],
  [
    'keeps the lid up after a wrong DUMP',
    [6, 6],
    'dump0@700 dash1@2000',
    { before: FIVE_PLACED },
    'wrong-dump0@100 dash1@1100',
  ],
  ['and catches nobody for it', [5, 6], 'dump0@700 dash1@1000', WATCHED, 'wrong-dump0@100 dash1@100'],
  ['takes a drop on its own slot as a DASH', [3, 4], 'dash0@700>3', {}, 'dash0@100 sweep1'],
  ['and on another slot as wrong, with no spill', [3, 4], 'dash0@700>1', ONE_TAKEN, 'wrong0 sweep0 sweep1'],
  ['unless a DASH would have spilled', [1, 4], 'dash0@700>5', ONE_TAKEN, 'spill0 wrong0 sweep0 sweep1'],
  [
    'ignores keys with hands only, and allows half as long again',
    [1, 2],
    'dash0@700 dash1@3899>2',
    { hands: true },
    'sweep0 dash1@2999',
  ],
  [
    'gives a late die as long as the slammer took, plus the window',
    [5, 6],
    'dash0@1000 dash1@1499',
    WATCHED,
    'dash0@400 slam@500 dash1@599',
  ],
  ['and then catches it', [5, 6], 'dash0@1000 dash1@1500', WATCHED, 'dash0@400 slam@500 caught1@600'],
  [
    'never closes a seat before the slam itself',
    [5, 6],
    'dash1@1300',
    WATCHED,
    'dash1@400 slam@0 caught0@700',
  ],
  ['nor after its limit', [5, 6], 'dash0@2500', WATCHED, 'dash0@1900 slam@400 caught1@2000'],
  [
    'shuts out a rival with a quick DUMP',
    [1, 6],
    'dump0@800 dash1@1300',
    { before: FIVE_PLACED },
    'dump0@200 slam@500 sweep1',
  ],
  [
    'gives a head start',
    [3, 3],
    'dash0@1000 dash1@1180',
    { seat1: { headStartMs: 200 } },
    'dash1@280 dash0@400 photo1@20',
  ],
  [
    'lets one key do what is right, so that it never spills',
    [3, 1],
    'dash1@1000',
    { ...ONE_TAKEN, seat1: { oneKey: true } },
    'dump1@100 sweep0',
  ],
])('the referee of a scramble %s', async (_, faces, presses, terms, expected) => {
  expect(await scramble(faces, presses, terms)).toBe(expected);
});

test('a scramble is decided the same at 2, 30, 60 and 144 frames a second', async () => {
  const press = fc.tuple(fc.constantFrom('dash', 'dump'), fc.nat(1), fc.integer({ min: 100, max: 1800 }));
  const presses = fc.uniqueArray(press, { selector: ([, seat, ms]) => `${seat}@${ms}`, maxLength: 6 });
  const face = fc.integer({ min: 4, max: 6 });
  const holds = fc.asyncProperty(fc.tuple(face, face), presses, async (faces, list) => {
    const words = list.map(([action, seat, ms]) => `${action}${seat}@${ms}`).join(' ');
    const results = await Promise.all(
      [2, 30, 60, 144].map((rate) => scramble(faces, words, { ...WATCHED, frameMs: 1000 / rate })),
    );
    expect(new Set(results).size).toBe(1);
  });
  await fc.assert(holds, { seed: 3, numRuns: 100 });
});
