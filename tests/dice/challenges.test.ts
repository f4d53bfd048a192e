import { beforeEach, expect, test, vi } from 'vitest';
import { createRacer } from '../../src/games/dice/bots/racer';
import { accuracyOf, byDay, cleanTimesOf, newBests, roundOf } from '../../src/games/dice/challenges/bests';
import { dailySeed, dateOf } from '../../src/games/dice/challenges/daily';
import { ghostMatch, ghostTimesIn } from '../../src/games/dice/challenges/ghost';
import { LADDER, nextRival, rivalMatch } from '../../src/games/dice/challenges/ladder';
import { finishesFor, progressOf } from '../../src/games/dice/challenges/progress';
import { speedRound } from '../../src/games/dice/challenges/speed-round';
import { median } from '../../src/games/dice/statistics';
import { challengeOf, prepare } from '../../src/games/dice/ui/challenges/challenge';
import { progress } from '../../src/games/progress';
import { EARNED_FINISHES, FINISHES } from '../../src/match/finishes';
import { runUntilBlocked } from '../../src/match/host';
import { seededRandom } from '../../src/physics/random';
import { hostFor } from '../match/matches';

const ANN = { name: 'Ann', colour: 'purple', player: 'ann' };
const ROUND = { at: 0, style: 'scramble', points: 1000, bestStreak: 5, medianMs: 800, clean: 9, fumbled: 1 };
const links = { start: vi.fn(), openDialog: vi.fn() };
const own = () => progressOf(progress.store.getState(), 'ann');

beforeEach(() => progress.change({ players: {} }));

/** Plays the match with a bot in the person's seat, and gives its challenge. */
async function played(setup, hand = 'honest:700') {
  const host = await hostFor(
    setup.game,
    setup.seats.map(({ bot }) => bot ?? hand),
    { options: setup.options },
  );
  runUntilBlocked(host, 0);
  const session = {
    setup,
    options: host.options,
    record: () => host.record,
    snapshot: () => ({ view: host.state }),
  };
  return { host, challenge: challengeOf(session, links) };
}

test('a speed round is added to the progress, and its times make a ghost', async () => {
  const { host, challenge } = await played(speedRound(ANN, 'scramble'));
  const { actions } = challenge.finish(host.outcome);
  const { points } = host.state.scores[0];
  expect(own().rounds).toMatchObject([{ style: 'scramble', points }]);
  expect(Math.abs(own().rounds[0].medianMs - 700)).toBeLessThan(150);
  actions.find(({ label }) => label === 'Race your ghost').run();
  expect(ghostTimesIn(links.start.mock.lastCall[0])).toEqual(cleanTimesOf(host.record.moves, 0));
});

test("a match that differs from Speed round's terms, or a rival's, adds nothing to the progress", async () => {
  const setup = speedRound({ ...ANN, oneKey: true }, 'scramble');
  const others = [
    { ...setup, options: { ...setup.options, startingDice: 31 } },
    { ...setup, seats: setup.seats.slice(0, 3) },
    { ...rivalMatch(ANN, LADDER[7]), options: setup.options },
    { ...setup, seats: setup.seats.with(0, { ...ANN, headStartMs: 100 }) },
  ];
  expect((await played(setup)).challenge).toBeDefined();
  for (const other of others) expect((await played(other)).challenge).toBeUndefined();
});

test('only an outright win climbs the ladder, and earns its finish once', async () => {
  const setup = rivalMatch(ANN, LADDER[0]);
  expect(setup.seats[1].colour).not.toBe(ANN.colour);
  const { challenge } = await played(setup);
  for (const winners of [[1], [0, 1]]) challenge.finish({ winners });
  expect(nextRival(own())).toBe(LADDER[0]);
  challenge.finish({ winners: [0] });
  expect(challenge.finish({ winners: [0] }).actions[0].label).toBe('Next: Biscuit');
  expect(own()).toMatchObject({ beaten: ['pigeon'], finishes: ['pearl'] });
  expect(finishesFor(progress.store.getState(), ['ann'])).toEqual([...FINISHES, 'pearl']);
  expect(finishesFor(progress.store.getState(), ['bob'])).toEqual(FINISHES);
});

test('each finish that is not free is the prize of one rival', () => {
  expect(LADDER.map(({ finish }) => finish).toSorted()).toEqual(EARNED_FINISHES.toSorted());
});

test.each([
  [{}, []],
  [{ points: 1001 }, ['points']],
  [{ medianMs: 799, bestStreak: 6 }, ['medianMs', 'bestStreak']],
  [{ medianMs: null }, []],
  [{ style: 'signal', points: 1, bestStreak: 0 }, ['points', 'medianMs']],
])('a round with %j is a new best in %j', (part, kinds) => {
  expect(newBests([ROUND], { ...ROUND, ...part })).toEqual(kinds);
});

test('each volley counts once toward accuracy, by its first press', () => {
  const volleys = ['right', 'wrong', 'early', 'none', 'right', 'right'].map((result) => ({
    result,
    ms: 700,
    points: 0,
  }));
  const round = roundOf(volleys, 'scramble', 0);
  expect([round.marks, accuracyOf([round])]).toEqual(['qwwnqq', 0.6]);
  expect(accuracyOf([ROUND, { clean: 0, fumbled: 2 }])).toBe(0.75);
});

test('a ghost takes no time from a die that was fumbled', () => {
  const moves = [
    { type: 'dash', seat: 0, ms: 500 },
    { type: 'dump', seat: 0, ms: 900, fumbled: [0] },
    { type: 'wrong-dump', seat: 0, ms: 200 },
    { type: 'dump', seat: 1, ms: 300, fumbled: [0] },
  ];
  expect(cleanTimesOf(moves, 0)).toEqual([500]);
});

test('a round by the old scoring is no best to beat', () => {
  expect(newBests([{ ...ROUND, points: 90_000 }], { ...ROUND, volleyPoints: [1000] })).toContain('points');
});

test("the first try at today's throws is the Daily, and any later one is practice that sets no best", async () => {
  const today = dateOf(new Date());
  const setup = speedRound(ANN, 'scramble', { seed: dailySeed(today) });
  const headlines = [];
  for (const hand of ['honest:900', 'honest:500']) {
    const { host, challenge } = await played(prepare(setup), hand);
    headlines.push(challenge.finish(host.outcome).headline);
  }
  expect(headlines).toEqual(['New best!', 'Practice: no best is set']);
  expect(own().rounds).toMatchObject([{ daily: today }]);
  expect(prepare(speedRound({ ...ANN, player: 'bob' }, 'signal', setup.options)).options.daily).toBe(today);
});

test('rounds are grouped by day, oldest first', () => {
  const days = byDay(
    [25, 3, 30, 100].map((at) => ({ at })),
    (at) => String(Math.floor(at / 24)),
  );
  expect(days).toEqual([[{ at: 3 }], [{ at: 25 }, { at: 30 }], [{ at: 100 }]]);
});

const SEEN = { face: 3, fits: true, freeSlots: 4, watched: false, canDump: true, limitMs: 2000, volley: 1 };

function presses(bot, seen = {}) {
  const racer = createRacer(bot, 'scramble', seededRandom(1));
  return Array.from({ length: 500 }, () => racer.onStart({ ...SEEN, ...seen })).flat();
}

test("a ghost uses only its player's times, and slips as often", () => {
  const { bot } = ghostMatch(ANN, { recentMs: [400, 650, 900], rounds: [{ ...ROUND, volleyPoints: [] }] })
    .seats[1];
  expect(new Set(presses(bot).map(({ afterMs }) => afterMs))).toEqual(new Set([400, 650, 900]));
  expect(presses(bot).filter(({ action }) => action === 'dump').length / 500).toBeCloseTo(0.1, 1);
});

test.each([
  ['pigeon', { volley: 6 }],
  ['mouse', { fits: false }],
  ['cat', { watched: true }],
])('the %s does nothing with %j', (rival, seen) => {
  expect([presses(rival).length, presses(rival, seen).length]).toEqual([500, 0]);
});

test('the dog DASHes a die whose slot is taken', () => {
  expect(new Set(presses('dog', { fits: false }).map(({ action }) => action))).toEqual(new Set(['dash']));
});

test.each([
  ['crow', { face: 1 }, { face: 6 }],
  ['squirrel', { volley: 1 }, { volley: 18 }],
  ['fox', { fits: false }, { fits: true }],
  ['raccoon', { freeSlots: 1 }, { freeSlots: 6 }],
])('the %s is far quicker with %j than with %j', (rival, quick, slow) => {
  const time = (seen) => median(presses(rival, seen).map(({ afterMs }) => afterMs));
  expect(time(slow) / time(quick)).toBeGreaterThan(1.5);
});

test("Your bests on a result opens those of the match's own player", async () => {
  const { host, challenge } = await played(speedRound(ANN, 'scramble'));
  challenge
    .finish(host.outcome)
    .actions.find(({ label }) => label === 'Your bests')
    .run();
  expect(links.openDialog).toHaveBeenLastCalledWith('bests', ANN.player);
});
