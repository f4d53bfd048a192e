import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { dailyStreak, dateOf } from '../../src/games/dice/challenges/daily';
import { readRoundLink, roundAgainst, writeRoundLink } from '../../src/games/dice/challenges/round-link';
import { biggestCost, medalsFor, volleysOf } from '../../src/games/dice/challenges/round-report';
import { isSpeedRound, speedRound } from '../../src/games/dice/challenges/speed-round';
import { scoreOf } from '../../src/games/dice/rules/score';
import { dailyText } from '../../src/games/dice/ui/challenges/round/round-text';
import { createHost, runUntilBlocked } from '../../src/match/host';
import { newRecord } from '../../src/match/record';
import { replayRecord } from '../../src/match/replay';
import { seededRandom } from '../../src/physics/random';
import { scrambleTable } from './presenters';

const logic = await GAMES['dump-and-dash'].load();
const ANN = { name: 'Ann', colour: 'red' };
const right = (ms, face = 1, fitted = true) => ({ result: 'right', ms, faces: [face], fitted });
const [WRONG, EARLY, NONE] = ['wrong', 'early', 'none'].map((result) => ({ result, faces: [1] }));

/** Plays the match to its end, with a bot in the person's seat. */
function playedBy(bot, setup, seed = 1, skipsPhysics = false) {
  const seats = setup.seats.with(0, { ...setup.seats[0], bot });
  const host = createHost(logic, newRecord({ ...setup, seats }), {
    random: seededRandom(seed),
    skipsPhysics,
  });
  runUntilBlocked(host, 0);
  return { host, volleys: volleysOf(host.record.moves, seats.length, host.options) };
}

test.each([
  ['a right press earns 200,000 over its time', [right(800)], 250],
  ['but no more for being under 500 ms', [right(200)], 400],
  [
    'each in a row adds a tenth, up to a half',
    Array(8).fill(right(1000)),
    200 + 220 + 240 + 260 + 280 + 3 * 300,
  ],
  ['no press ends the streak, and costs nothing', [right(1000), NONE, right(1000)], 400],
  [
    'the second mistake costs twice the first',
    [...Array(5).fill(right(500)), WRONG, EARLY],
    2400 - 400 - 800,
  ],
  ['the score never goes below nothing', [WRONG, right(1000)], 200],
])('%s', (_, presses, points) => {
  expect(scoreOf(presses, true).points).toBe(points);
});

test('on a signal, a press earns more down to 200 ms', () => {
  expect(scoreOf([right(150)], false).points).toBe(1000);
});

test.each(['idle', 'masher', 'blind:280:UUUUUU', 'honest:600'])(
  'a round by %s is 20 volleys, and nobody goes out',
  (bot) => {
    const setup = speedRound(ANN, 'scramble', { startingDice: 20 });
    const { host, volleys } = playedBy(bot, setup, 1, true);
    const dice = logic.stateAsJson(host.state).dice;
    const throws = host.record.moves.filter(({ type }) => type === 'volley');
    expect([volleys.length, throws.length, throws.flatMap(({ faces }) => faces).includes(null)]).toEqual([
      20,
      20,
      false,
    ]);
    expect(host.outcome.places).toEqual(dice.map((own) => 1 + dice.filter((other) => other > own).length));
    expect(replayRecord(logic, JSON.parse(JSON.stringify(host.record))).state).toEqual(host.state);
  },
);

describe('a first press', () => {
  const FIVE_PLACED = 'v12 dash0 dash1 v34 dash0 dash1 v51 dash0 dump1';
  const rising = { pace: 'rising' };
  const showing =
    (...wanted) =>
    (faces, landings) =>
      faces.join() === wanted.join() && Math.abs(landings[0] - landings[1]) < 0.15;
  const firstPresses = ({ movesSinceThrow }) =>
    movesSinceThrow().filter(({ type }) => type === 'first-press');

  function pressAt(table, ms, action) {
    table.runUntil(table.landsAt[0] + ms);
    table.presenter.press(0, { action }, table.clock.now());
    table.runUntil(table.clock.now() + 120);
  }

  test.each([
    ['dash', 'right'],
    ['dump', 'wrong'],
  ])('that is a %s is %s when a rival has taken the slot since the throw', async (action, result) => {
    const table = await scrambleTable([null, 'blind:100'], showing(3, 3), { options: rising });
    table.runUntil(table.landsAt[0] + 690);
    expect(table.presenter.scenery.slotGlow[2]).toBeGreaterThan(0);
    pressAt(table, 700, action);
    expect(firstPresses(table)).toEqual([{ type: 'first-press', seat: 0, result, ms: 700 }]);
  });

  test("still counts after a rival's set, and the die stays to be read until then", async () => {
    const table = await scrambleTable([null, 'blind:100'], showing(2, 6), {
      options: rising,
      before: FIVE_PLACED,
    });
    table.runUntil(table.landsAt[0] + 1400);
    expect([table.host.state.sets, table.notesOf(0)]).toEqual([[0, 1], []]);
    expect(table.presenter.inPlay(0)).toBeDefined();
    pressAt(table, 1500, 'dump');
    expect(firstPresses(table)).toMatchObject([{ result: 'right', ms: 1500 }]);
    expect(table.presenter.race.getState().payouts[0].points).toBe(133);
  });

  test('that has not come is why a paused volley of a round is thrown afresh', async () => {
    const table = await scrambleTable([null, 'blind:100'], () => true, { options: { volleys: 20 } });
    const { presenter, host, runUntil, clock } = table;
    runUntil(Math.max(...table.landsAt) + 400);
    presenter.setPaused(true);
    presenter.setPaused(false);
    runUntil(clock.now() + 300);
    expect(host.record.moves.at(-1)).toEqual({ type: 'take-back' });
    expect(presenter.hud.getState().view).toMatchObject({
      volleys: 0,
      supplies: [
        [20, 0],
        [0, 20],
      ],
      dumped: [],
    });
    runUntil(clock.now() + 1500);
    expect([host.state.volleys, presenter.hud.getState().phase]).toEqual([1, 'scramble']);
  });

  test('that was made stands, even if the pause follows at once', async () => {
    const table = await scrambleTable([null, 'idle'], () => true, { options: { volleys: 20 } });
    const { presenter, host, runUntil, clock } = table;
    runUntil(table.landsAt[0] + 500);
    presenter.press(0, { action: 'dump' }, clock.now());
    presenter.setPaused(true);
    presenter.setPaused(false);
    runUntil(clock.now() + 300);
    expect([host.state.volleys, host.state.scores[0].mistakes]).toEqual([1, 1]);
  });
});

test('one seed gives the same throws, however they are played', () => {
  const facesOf = (bot, seed, chance) =>
    playedBy(bot, speedRound(ANN, 'scramble', { seed }), chance).volleys.map(({ faces }) => faces);
  const faces = facesOf('honest:500', 20270131, 1);
  expect(facesOf('idle', 20270131, 2)).toEqual(faces);
  expect(facesOf('honest:500', 20270201, 1)).not.toEqual(faces);
});

describe("a round's link", () => {
  const { host, volleys } = playedBy('ghost:20:640:1710:2204', speedRound(ANN, 'scramble'));
  const presses = volleys.map(({ result, ms }) => ({ result, ms }));
  const sent = {
    ...ANN,
    style: 'scramble',
    seed: host.options.seed,
    faces: volleys.map(({ faces }) => faces),
    presses,
  };
  const link = writeRoundLink(sent);

  test('holds the round, in under 400 characters whatever the name', () => {
    const name = [...'林檎葡萄檸檬蜜柑苺桃梨柿栗杏棗'].join('') + '👨‍👩‍👧‍👦'.repeat(9);
    expect(readRoundLink(`${link}).`)).toEqual(sent);
    expect(writeRoundLink({ ...sent, name }).length).toBeLessThan(400);
    expect(readRoundLink(writeRoundLink({ ...sent, name })).name).toMatch(/^林檎/);
  });

  test('is found to be damaged wherever it is cut or changed', () => {
    for (let at = 8; at < link.length - 2; at++) {
      const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
      expect([readRoundLink(link.slice(0, at)), readRoundLink(changed)]).toEqual(['damaged', 'damaged']);
    }
    expect(readRoundLink(link.replace('=1-', '=2-'))).toBe('newer');
  });

  test("gives the same faces even if the physics has changed, against a paw with the sender's times", () => {
    const setup = roundAgainst({ name: 'Ben', colour: 'red' }, { ...sent, seed: sent.seed + 1 });
    const replayed = playedBy('honest:900', setup);
    const times = replayed.host.record.moves.flatMap(({ type, seat, ms }) =>
      seat === 3 && type === 'dash' ? [ms] : [],
    );
    expect([
      isSpeedRound(setup),
      setup.seats[3].name,
      new Set(setup.seats.map(({ colour }) => colour)).size,
    ]).toEqual([true, 'Ann', 4]);
    expect(replayed.volleys.map(({ faces }) => faces)).toEqual(sent.faces);
    expect(times.some((ms) => [640, 1710].includes(ms))).toBe(true);
  });

  test('of version 1 opens whole', () => {
    const { presses: stored, ...round } = readRoundLink(
      readFileSync('tests/samples/round-link-v1.txt', 'utf8').trim(),
    );
    expect(round).toMatchObject({ name: 'Zoë', colour: 'pink', style: 'scramble', seed: 20261230 });
    expect([round.faces.length, stored.length, scoreOf(stored, true).points]).toEqual([20, 20, 4358]);
  });
});

test.each([
  ['a slip', [...Array(10).fill(right(700)), WRONG], { kind: 'wrong', count: 1 }],
  [
    'a slow face',
    [...Array(8).fill(right(600)), ...Array(3).fill(right(1100, 5))],
    { kind: 'face', face: 5, slowerMs: 500 },
  ],
  [
    'slow DUMPs',
    [1, 2, 3, 4, 5, 6].flatMap((face) => [right(600, face), right(900, face, false)]),
    { kind: 'dump', slowerMs: 300 },
  ],
  ['nothing', Array(10).fill(right(600)), null],
])('a result can name %s as what cost most', (_, volleys, cost) => {
  expect(biggestCost(volleys, true)).toEqual(cost && expect.objectContaining(cost));
});

test('a medal is won at its threshold, and names the next', () => {
  expect([2999, 5000, 12_000].map((points) => medalsFor(points, 'scramble'))).toEqual([
    { next: ['bronze', 3000] },
    { won: 'silver', next: ['gold', 7500] },
    { won: 'diamond' },
  ]);
});

test("the Daily goes by the player's own date, and its streak lasts until a day is missed", () => {
  expect([new Date(2027, 0, 31, 23, 59), new Date(2027, 1, 1, 0, 1)].map(dateOf)).toEqual([
    '2027-01-31',
    '2027-02-01',
  ]);
  const rounds = ['2027-01-28', '2027-01-30', '2027-01-31', '2027-02-01'].map((daily) => ({ daily }));
  expect(['01', '02', '03'].map((day) => dailyStreak(rounds, `2027-02-${day}`))).toEqual([3, 3, 0]);
});

test('a copied result has the date, the score and a square for each volley', () => {
  expect(dailyText({ daily: '2027-01-31', style: 'signal', points: 6120, marks: 'qrwn' })).toBe(
    'Dumpster Dice Daily, 31 Jan 2027 (on a signal)\n6,120 points\n🟩🟨🟥⬛',
  );
});
