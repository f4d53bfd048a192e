import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { LADDER, rivalMatch } from '../../src/games/dice/challenges/ladder';
import { speedRound } from '../../src/games/dice/challenges/speed-round';
import { median } from '../../src/games/dice/statistics';
import { runUntilBlocked } from '../../src/match/host';
import { simulate } from '../../src/match/simulate';
import { hostFor } from '../match/matches';

const logic = await GAMES['dump-and-dash'].load();

const PLANS = Array.from({ length: 64 }, (_, bits) =>
  bits.toString(2).padStart(6, '0').replaceAll('0', 'D').replaceAll('1', 'U'),
);

function shares(bots, games = 2000, options = {}) {
  const tally = simulate(logic, { game: 'dump-and-dash', bots, games, seed: 1, options });
  return {
    wins: tally.wins.map((wins) => wins / games),
    caught: tally.penalties.map((count) => count / games),
  };
}

test('equal seats win equally, and are seldom caught', () => {
  const { wins, caught } = shares(['honest:500', 'honest:500']);
  expect(Math.abs(wins[0] - 0.5)).toBeLessThan(0.03);
  expect(Math.max(...caught)).toBeLessThan(1 / 20);
});

test.each([
  ['honest:400', 'honest:500', 0.57, 1],
  ['honest:500', 'idle', 0.62, 1],
  ['honest:500', 'masher', 0.62, 1],
  ['waiter:500', 'honest:500', 0, 0.49],
  ['shader:500:100', 'honest:500', 0, 0.54],
  ['hard', 'normal', 0.57, 1],
  ['normal', 'easy', 0.57, 1],
])('%s against %s wins between %d and %d', (first, second, least, most) => {
  const [share] = shares([first, second], least > 0.6 ? 200 : 2000).wins;
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});

describe('the Alley Ladder', () => {
  const against = (rival, ms, games = 500) =>
    shares([`honest:${ms}`, rival.id], games, rivalMatch({}, rival).options);

  test.each([550, 750, 1000])(
    'for a %i ms hand, each rung is harder than the last by at most 20 points',
    (ms) => {
      const wins = LADDER.map((rival) => 100 * against(rival, ms, 1000).wins[0]);
      console.info(`A ${ms} ms hand wins ${wins.map((share) => `${Math.round(share)}%`).join(', ')}`);
      const steps = wins.slice(1).map((share, rung) => wins[rung] - share);
      expect(steps.filter((step) => step <= 0 || step > 20)).toEqual([]);
    },
  );

  test('the first falls to a newcomer, and the last needs a very quick hand', () => {
    expect(against(LADDER[0], 1600).wins[0]).toBeGreaterThan(0.8);
    expect(against(LADDER.at(-1), 800).wins[0]).toBeLessThan(0.15);
    expect(against(LADDER.at(-1), 400).wins[0]).toBeGreaterThan(0.3);
  });

  test('the cat is caught about once a match', () => {
    expect(against(LADDER[3], 1000).caught[1]).toBeGreaterThan(1);
  });
});

describe('the scramble', () => {
  const KEYS = { style: 'scramble' };
  const HANDS = { ...KEYS, hands: true };

  test('equal seats win equally, and are seldom caught', () => {
    const { wins, caught } = shares(['honest:600', 'honest:600'], 4000, KEYS);
    expect(Math.abs(wins[0] - 0.5)).toBeLessThan(0.03);
    expect(Math.max(...caught)).toBeLessThan(1 / 20);
  });

  test.each([
    ['honest:480', 'honest:600', KEYS, 0.58, 1, 4000],
    ['masher', 'honest:600', KEYS, 0, 0.35, 200],
    ['waiter:600', 'honest:600', KEYS, 0, 0.52, 4000],
    ['waiter:1000', 'honest:1000', HANDS, 0, 0.52, 4000],
    ['shader:600:100', 'honest:600', KEYS, 0, 0.53, 4000],
    // A newcomer with a mouse.
    ['honest:1300', 'easy', KEYS, 0.57, 1, 500],
    ['honest:1600', 'easy', HANDS, 0.57, 1, 500],
    ['hard', 'normal', KEYS, 0.57, 1, 500],
    ['hard', 'normal', HANDS, 0.57, 1, 500],
    ['normal', 'easy', KEYS, 0.57, 1, 500],
  ])('%s against %s, with %j, wins between %d and %d', (first, second, options, least, most, games) => {
    const [share] = shares([first, second], games, options).wins;
    expect(share).toBeGreaterThanOrEqual(least);
    expect(share).toBeLessThanOrEqual(most);
  });

  // A short run screens all 64 plans, and any that comes near the limit gets a longer one.
  test.each(['honest:600', 'honest:900'])('no plan for playing without looking beats %s', (rival) => {
    const winsOf = (plan, games) => shares([`blind:280:${plan}`, rival], games, KEYS).wins[0];
    const best = PLANS.filter((plan) => winsOf(plan, 100) > 0.18).map((plan) => winsOf(plan, 600));
    expect(best.length).toBeGreaterThan(0);
    expect(Math.max(...best)).toBeLessThanOrEqual(0.35);
  });

  test('an easy bot still plays most of its dice at the frantic pace', async () => {
    const host = await hostFor('dump-and-dash', ['easy', 'easy'], { options: { ...KEYS, pace: 'frantic' } });
    runUntilBlocked(host, 0);
    const count = (...types) => host.record.moves.filter(({ type }) => types.includes(type)).length;
    expect(count('dash', 'dump')).toBeGreaterThan(count('sweep', 'caught'));
  });

  test('a speed round takes about a minute, and nearly always has a set', async () => {
    const { game, seats, options } = speedRound({ name: 'Ann', colour: 'red' }, 'scramble');
    const rounds = [];
    for (let seed = 0; seed < 500; seed++) {
      const host = await hostFor(
        game,
        seats.map(({ bot }) => bot ?? 'honest:900'),
        { seed, options },
      );
      let now = 0;
      while (!host.outcome) now = host.step({ type: 'tick' }, now).wakeAt ?? now;
      rounds.push({ ...host.state, seconds: now / 1000 });
    }
    const share = (holds) => rounds.filter(holds).length / rounds.length;
    expect(Math.abs(median(rounds.map(({ seconds }) => seconds)) - 60)).toBeLessThan(8);
    expect(share(({ sets }) => sets.some(Boolean))).toBeGreaterThan(0.95);
  });
});

describe("Speed round's score", () => {
  const { game, seats, options } = speedRound({ name: 'Ann', colour: 'red' }, 'scramble');
  const scoresOf = (hand, games, seed = 1) =>
    simulate(logic, {
      game,
      bots: seats.map(({ bot }) => bot ?? hand),
      games,
      seed,
      options,
      listsScores: true,
    }).scores;
  const usual = scoresOf('honest:750', 1000, 2);
  const beatsUsual = (hand, games) =>
    scoresOf(hand, games).reduce((wins, score) => wins + usual.filter((other) => score > other).length, 0) /
    games /
    usual.length;

  test.each([
    ['honest:550', 0.9],
    ['honest:675', 0.68],
  ])('of %s beats that of honest:750 at least %d of the time', (hand, least) => {
    expect(beatsUsual(hand, 1000)).toBeGreaterThanOrEqual(least);
  });

  test('of no plan for playing without looking beats it more than 0.3 of the time', () => {
    const best = PLANS.filter((plan) => beatsUsual(`blind:280:${plan}`, 40) > 0.08);
    expect(best.length).toBeGreaterThan(0);
    expect(Math.max(...best.map((plan) => beatsUsual(`blind:280:${plan}`, 500)))).toBeLessThanOrEqual(0.3);
  });
});
