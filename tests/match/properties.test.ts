import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { runUntilBlocked } from '../../src/match/host';
import { readRecord } from '../../src/match/read-record';
import { DICE_GAMES, hostFor } from './matches';

function diceOfColour({ supplies, held, lids, dumped }, colour) {
  const loose = [...held, ...lids.flat(), ...dumped].filter((die) => die?.colour === colour);
  return loose.length + supplies.reduce((sum, supply) => sum + supply[colour], 0);
}

describe.each(DICE_GAMES)('%s', (game) => {
  const { usesActionKeys, seats } = GAMES[game];
  const bot = fc.constantFrom(
    ...(usesActionKeys ? ['easy', 'hard', 'waiter:400', 'blind:280', 'masher', 'idle'] : ['normal']),
  );
  const tables = fc.record({
    bots: fc.array(bot, { minLength: seats.min, maxLength: seats.max }),
    seed: fc.integer(),
    options: fc.record({
      startingDice: fc.integer({ min: 1, max: 20 }),
      pace: fc.constantFrom('relaxed', 'normal', 'frantic', 'rising'),
      style: fc.constantFrom('scramble', 'signal'),
      hands: fc.boolean(),
    }),
  });

  test('dice are conserved, the game ends, and its record replays to the same state', async () => {
    const holds = fc.asyncProperty(tables, async ({ bots, seed, options }) => {
      const host = await hostFor(game, bots, { seed, options });
      const totals = new Set();
      runUntilBlocked(host, 0, ({ events }) => {
        for (const { state } of events.filter((event) => event.type === 'move')) {
          for (const colour of bots.keys()) totals.add(diceOfColour(state, colour));
          if (state.supplies.flat().some((count) => count < 0)) totals.add('negative');
        }
      });
      expect([...totals]).toEqual([options.startingDice]);
      expect(host.outcome.winners.length).toBeGreaterThan(0);
      const read = await readRecord(GAMES, new TextEncoder().encode(JSON.stringify(host.record)));
      expect(read.state).toEqual(host.state);
    });
    await fc.assert(holds, { seed: 7, numRuns: 40 });
  });
});
