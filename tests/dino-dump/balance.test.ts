import { expect, test } from 'vitest';
import { dinoDumpLogic } from '../../src/games/dino-dump/logic';
import { simulate } from '../../src/match/simulate';

const winsOf = (bots, games) => simulate(dinoDumpLogic, { game: 'dino-dump', bots, games, seed: 1 }).wins;

test('normal beats easy three times in four', () => {
  expect(winsOf(['easy', 'normal'], 400)[1]).toBeGreaterThanOrEqual(300);
});

test('hard beats normal in 65% of games', () => {
  expect(winsOf(['normal', 'hard'], 80)[1]).toBeGreaterThanOrEqual(52);
});
