import { expect, test } from 'vitest';
import { countWins, jittery, ROUND_TRIPS_MS } from '../../bench/load-duel';
import { reactionAround } from '../../bench/load-player';
import { seededRandom } from '../../src/physics/random';
import { duel } from './duel';
import { play } from './people';

async function shareOfNearer(style, frameMs) {
  const wins = [0, 0];
  for (let seed = 1; wins[0] + wins[1] < 4000; seed++) {
    const random = seededRandom(-seed);
    const { room, clients, playToEnd } = await duel(
      ROUND_TRIPS_MS.map((ms) => jittery(ms, random)),
      style,
      seed,
    );
    const reactionMs = reactionAround(420, random);
    play(clients[0], room.clock, { reactionMs, onUpdate: countWins(wins) });
    play(clients[1], room.clock, { reactionMs, frameMs: () => frameMs * random() });
    await playToEnd();
  }
  return wins[0] / (wins[0] + wins[1]);
}

test.each([
  ['signal', 0],
  ['signal', 250],
  ['scramble', 0],
  ['scramble', 250],
])('equal players at 20 and 200 ms share the %s races, with up to %i ms to draw', async (style, frameMs) => {
  const share = await shareOfNearer(style, frameMs);
  expect(share).toBeGreaterThan(0.47);
  expect(share).toBeLessThan(0.53);
});
