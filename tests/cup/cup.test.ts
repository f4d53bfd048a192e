import { describe, expect, test } from 'vitest';
import { playCup, playNext, steady, tableOf } from '../../bench/cup-simulation';
import { awardsOf } from '../../src/cup/awards';
import { newCup, nextSetup, skipGame, swapGame, withTable } from '../../src/cup/cup';
import { secondsOf } from '../../src/cup/programme';
import { CUP_MINUTES } from '../../src/cup/schema';
import { championOf, needOf, stageOf, standingsOf, tieOf } from '../../src/cup/standings';
import { withTieThrow } from '../../src/cup/tie-throw';
import { featsOf } from '../../src/games/dice/feats';
import { levellingHeadStarts } from '../../src/match/head-starts';
import { seededRandom } from '../../src/physics/random';
import { games } from '../online/people';

const SIZES = [2, 3, 4, 5, 6];
const cupOf = (seats, minutes = 10, headStarts = true) =>
  newCup(games, { minutes, headStarts }, tableOf(seats), seededRandom(seats));

/** Each list has one game's places, by seat. A 0 is someone who missed it. */
function cupAfter(placings, upcoming = ['dump-and-dash']) {
  const cup = cupOf(placings[0].length);
  const played = placings.map((places) => ({
    game: 'classic',
    seats: places.length,
    results: cup.table.flatMap(({ id }, seat) =>
      places[seat] ? { id, place: places[seat], figures: {}, timesMs: [] } : [],
    ),
  }));
  return { ...cup, played, upcoming };
}

const placingsOf = (text) => text.split(' ').map((game) => [...game].map(Number));
const pointsBySeat = (cup) =>
  standingsOf(cup)
    .sort((a, b) => a.seat - b.seat)
    .map(({ points }) => points);

describe('the games that a cup deals', () => {
  test.each(CUP_MINUTES.flatMap((minutes) => SIZES.map((seats) => [minutes, seats])))(
    'fill %i minutes for %i, mix the kinds, and end in a scramble',
    (minutes, seats) => {
      const cup = cupOf(seats, minutes);
      const { upcoming } = cup;
      const seconds = upcoming.reduce((sum, game) => sum + secondsOf(games, game, seats, minutes), 0);
      expect(Math.abs(seconds / 60 / minutes - 1)).toBeLessThan(0.2);
      expect(new Set(upcoming.map((game) => games[game].cup.kind)).size).toBe(3);
      expect(
        upcoming.filter((game, nth) => game === upcoming[nth + 1] || games[game].seats.min > seats),
      ).toEqual([]);
      expect(nextSetup({ ...cup, upcoming: upcoming.slice(-1) }, games).options.style).toBe('scramble');
    },
  );

  test('can be swapped for any other that suits, or skipped, but the final stays', () => {
    let cup = cupOf(3);
    const seen = new Set();
    for (let swap = 0; swap < 6; swap++) {
      cup = swapGame(cup, games);
      seen.add(cup.upcoming[0]);
    }
    expect([...seen].sort()).toEqual(['classic', 'dino-dump', 'dump-and-dash', 'tidy-trash', 'waste-war']);
    for (let skip = 0; skip < 9; skip++) cup = skipGame(cup);
    expect(swapGame(cup, games).upcoming).toEqual(['dump-and-dash']);
  });

  test('give way when they no longer suit the table', () => {
    const cup = { ...cupOf(6), upcoming: ['bin-battle', 'dump-and-dash'] };
    expect(withTable(cup, games, tableOf(5)).upcoming).toEqual(['classic', 'dump-and-dash']);
  });
});

describe('the standings', () => {
  test('count a missed game as last place, and the final double', () => {
    expect(pointsBySeat(cupAfter(placingsOf('123 210')))).toEqual([17, 17, 10]);
    expect(pointsBySeat(cupAfter(placingsOf('123 210 321'), []))).toEqual([27, 31, 30]);
  });

  test.each([
    [
      '123',
      [
        { kind: 'place', place: 1 },
        { kind: 'place', place: 1 },
        { kind: 'place', place: 1 },
      ],
    ],
    ['123 123', [{ kind: 'place', place: 1 }, { kind: 'help', place: 3 }, { kind: 'level' }]],
    [
      '123 123 123',
      [
        { kind: 'place', place: 2 },
        { kind: 'help', place: 3 },
        { kind: 'best', place: 2 },
      ],
    ],
    ['12 12 12', [{ kind: 'certain' }, { kind: 'best', place: 2 }]],
  ])('say what each needs in the final, after %s', (placings, needs) => {
    const cup = cupAfter(placingsOf(placings));
    expect(cup.table.map(({ id }) => needOf(cup, id))).toMatchObject(needs);
  });

  test('leave a tie to one throw, on which each leader has as many faces', () => {
    const tied = cupAfter(placingsOf('123 123 213'), []);
    expect([stageOf(tied), championOf(tied)]).toEqual(['tie', undefined]);
    expect(tieOf(tied).map(({ faces }) => faces.join(''))).toEqual(['123', '456']);
    const thrown = withTieThrow(tied, seededRandom(1));
    expect(championOf(thrown)).toBe(tied.table[thrown.tieThrows[0].face <= 3 ? 0 : 1]);
    expect(standingsOf(thrown).map(({ place }) => place)).toEqual([1, 2, 3]);
    expect(withTieThrow(thrown, seededRandom(2))).toBe(thrown);
  });
});

describe('head starts', () => {
  test('follow the quicker times, and are lost within two quick dice of dawdling', () => {
    const slow = [1300, 1000, 990, 1500];
    expect(levellingHeadStarts([[500, 480, 700], slow, []])).toEqual([0, 530, 0]);
    expect(
      levellingHeadStarts([
        [500, 480],
        [...slow, 490, 500],
      ]),
    ).toEqual([0, 0]);
  });

  test('come from an earlier scramble, only if they are on, and never go to a bot', () => {
    const timed = playNext(
      { ...cupOf(3), upcoming: ['dump-and-dash', 'waste-war'] },
      seededRandom(1),
      steady,
    );
    const table = timed.table.with(1, { ...timed.table[1], bot: 'easy' });
    const { levelFrom } = nextSetup({ ...timed, table }, games).options;
    expect(levelFrom.map((times) => times && times.length > 1)).toEqual([true, null, true]);
    expect(nextSetup({ ...timed, headStarts: false }, games).options.levelFrom).toBeUndefined();
  });
});

describe('awards', () => {
  test('are measured from what happened', () => {
    const played = (type, ms, fumbled) => ({ type, seat: 0, ms, fumbled });
    const events = [
      {
        type: 'thrown',
        dice: [
          { seat: 0, face: 6 },
          { seat: 1, face: 1 },
        ],
      },
      ...[played('dumped', 700.4), played('dumped', 200, true), played('dumped', 900), played('placed', 650)],
      { type: 'set', seat: 1 },
    ];
    expect(featsOf(events, 2)).toEqual([
      {
        figures: { sixes: 1, dumped: 3, slips: 1, 'dry-run': 3, placed: 1, quickest: 650 },
        timesMs: [700, 900, 650],
      },
      { figures: { ones: 1, sets: 1 }, timesMs: [] },
    ]);
  });

  test.each(SIZES)('go one to each of %i players, all different, with the true figure and rank', (seats) => {
    const cup = playCup({ minutes: 10, headStarts: true }, seats, seats, () => Array(seats).fill(700));
    const awards = awardsOf(cup, games);
    expect(new Set(awards.map(({ spec }) => spec.id)).size).toBe(seats);
    for (const [seat, { spec, value, rank }] of awards.entries()) {
      const figures = cup.table.map((_, each) =>
        cup.played.flatMap(({ results }) => results[each].figures[spec.id] ?? []),
      );
      const best = {
        total: (all) => all.reduce((a, b) => a + b, 0),
        highest: (all) => Math.max(...all),
        lowest: (all) => Math.min(...all),
      };
      const values = figures.map(best[spec.goesTo]);
      const ahead = values.filter((other) => (spec.goesTo === 'lowest' ? other < value : other > value));
      expect([value, rank]).toEqual([values[seat], ahead.length + 1]);
    }
  });
});
