import { expect, test } from 'vitest';
import { countWins, jittery } from '../../bench/load-duel';
import { reactionAround } from '../../bench/load-player';
import { raceAtBigScreen } from './race';

const RACES = 4000;

/** Each of `oneWaysMs` is a line's delay each way: the big screen's, and then each phone's. */
async function shareOfFirst(name, oneWaysMs, options) {
  const wins = [0, 0];
  for (let seed = 1; wins[0] + wins[1] < RACES; seed++) {
    const { playToEnd } = await raceAtBigScreen({
      lines: (random) => oneWaysMs.map((ms) => jittery(2 * ms, random)),
      reactionMs: (_, random) => reactionAround(420, random)(),
      drawMs: (random) => 100 * random(),
      seed,
      onUpdate: countWins(wins),
      ...options,
    });
    await playToEnd();
  }
  const share = wins[0] / (wins[0] + wins[1]);
  console.log(`${name}, ${options.style}: ${(100 * share).toFixed(1)}% of ${wins[0] + wins[1]} races`);
  return share;
}

const PAIRS = [
  ['a phone at 5 ms against one at 80 ms', [5, 5, 80]],
  ['the keyboard against a phone at 5 ms', [0.5, 5]],
  ['the keyboard against a phone at 80 ms', [0.5, 80]],
  ['the keyboard at 80 ms against a phone at 5 ms', [80, 5]],
];

test.each(['signal', 'scramble'].flatMap((style) => PAIRS.map(([name, lines]) => [name, style, lines])))(
  '%s wins 47 to 53 in 100 %s races',
  async (name, style, lines) => {
    const share = await shareOfFirst(name, lines, { style });
    expect(share).toBeGreaterThan(0.47);
    expect(share).toBeLessThan(0.53);
  },
);

test("the same races are unfair if each phone starts its clock when the server's signal reaches it", async () => {
  const options = { style: 'signal', watching: false };
  expect(await shareOfFirst('Without the offset, 5 ms against 80 ms', [5, 5, 80], options)).toBeLessThan(0.4);
});
