import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { openPresenter } from './play';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function megabytesInUse() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

test('the memory of the world and its history is flat over 100 pours', { timeout: 400_000 }, () => {
  const { presenter, actions, run, state, said } = openPresenter();
  presenter.state.setState({ pourCount: 70 });
  const readings = [];
  for (let pour = 1; pour <= 100; pour++) {
    actions.clear();
    actions.pour();
    run();
    expect(state().reading.dice).toBe(70);
    said.length = 0;
    if (pour % 10 === 0) readings.push(megabytesInUse());
  }
  console.log(`MB after every tenth pour: ${readings.map((reading) => reading.toFixed(1)).join(' ')}`);
  // The dice of the pours in between would take over 6 MB.
  expect(Math.min(...readings.slice(-3)) - Math.min(...readings.slice(1, 4))).toBeLessThan(2);
});
