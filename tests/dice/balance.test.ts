import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { simulate } from '../../src/match/simulate';

const logic = await GAMES['dump-and-dash'].load();

function shares(bots, games = 2000) {
  const tally = simulate(logic, { game: 'dump-and-dash', bots, games, seed: 1 });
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
