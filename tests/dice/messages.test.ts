import { expect, test } from 'vitest';
import { raceMessage } from '../../src/games/dice/model/messages';
import { play, RULES } from './play';
import { scrambleTable } from './presenters';
import { FIVE_PLACED, FOUR_PLACED } from './races';

/** Seat 0's screen, just after both dice have landed on these faces. */
async function landed(faces, before) {
  const table = await scrambleTable([null, 'idle'], (thrown) => thrown.join() === faces.join(), { before });
  table.runUntil(Math.max(...table.landsAt) + 20);
  const after = (action, ms) => {
    table.presenter.press(0, { action }, table.clock.now());
    table.runUntil(table.clock.now() + ms);
    return raceMessage(table.presenter, [0]);
  };
  return { ...table, after, message: () => raceMessage(table.presenter, [0]) };
}

test("a full set takes the place of the die's own verdict", async () => {
  const { after, message, runUntil, clock } = await landed([6, 1], FIVE_PLACED);
  expect(after('dash', 100).lines[0].text).toMatch(/^Your 6 is on the lid/);
  runUntil(clock.now() + 700);
  expect(message().title).toBe('Full set!');
});

test("the raccoon's warning is the message only once the instruction is no longer needed", async () => {
  const practised = 'v11 dash0@500 dump1 v11 dump0@500 dump1 v12 dump0@500 dash1 v34 dash0@500 dash1';
  const tables = [await landed([5, 6], FOUR_PLACED), await landed([5, 6], practised)];
  expect(tables.map(({ presenter }) => presenter.race.getState().watched)).toEqual([true, true]);
  expect(tables.map(({ message }) => message().kind)).toEqual(['instruction', 'warning']);
});

test('a wrong press is explained with its spill, in one message', async () => {
  const { after } = await landed([1, 3], 'v12 dash0 dash1');
  expect(after('dash', 100).lines).toEqual([
    { text: 'Wrong one! That number is taken, so DUMP it. Spill! −1', tone: 'bad' },
  ]);
});

test.each([
  ['by how long they stayed in', 'classic', '1 1 1', { seats: 4, startingDice: 1 }, [4, 3, 2, 1]],
  [
    'together if they go out in one volley',
    'dump-and-dash',
    'v123 dash0 dash1 dash2 v456 dash1 dash2 dash0',
    { seats: 3, startingDice: 2 },
    [1, 2, 2],
  ],
  ['after a winner who was out already', 'tidy-trash', '1 1', { seats: 3, startingDice: 1 }, [1, 3, 2]],
])('seats are placed %s', (_, game, moves, options, places) => {
  const { state } = play(game, moves, options);
  expect(RULES[game].outcome(state).places).toEqual(places);
});
