import { expect, test } from 'vitest';
import { defaultSetup } from '../../src/app/menus/default-setup';
import { describeDuration } from '../../src/app/menus/OptionFields';
import { GAMES } from '../../src/games/definitions';
import { quickOptions } from '../../src/match/options';

test('the quick preset shortens a game, and says by how much', () => {
  const setup = defaultSetup('classic');
  const quick = { ...setup, options: { ...setup.options, ...quickOptions(GAMES.classic.options) } };
  expect([setup, quick].map(describeDuration)).toEqual(['About 2 minutes', 'About 40 seconds']);
  expect(quick.options.startingDice).toBe(6);
});
