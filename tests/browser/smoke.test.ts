/** The browser tests that `npm test` runs: one pass through each main way to play. Keep them few and short. */

import { Matrix4, Quaternion } from 'three';
import { expect, inject, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { readRecord } from '../../src/match/read-record';
import { topFace } from '../../src/physics/faces';
import { TRAY } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';
import { recordFor } from '../dino-dump/games';
import { serverForTests } from '../online/sockets';
import { cardsAreDrawn, handOf, labelsOf, myTurn, playByEnter } from './cards';
import {
  appearsBeforeResult,
  continued,
  expectShortGameToEnd,
  exported,
  freeRollAtRest,
  headlineOf,
  playToResult,
  recordOf,
  setupOf,
  winsOf,
} from './dice';
import { button, openSetup, savedRecord, startLastSetup, tableIsDrawn, useGame } from './page';
import { inOptions, lobby, start } from './rooms';

const open = useGame();
const server = serverForTests({ site: inject('siteFolder'), deps: { random: seededRandom(1) } });

/** Runs in the page. Notes each face that the HUD tells, with the matrix of the die last drawn level on the tray. */
function watchFaces({ minX, floorY }) {
  let [said, lying] = [];
  window.throws = [];
  window.drawnObject('dice').onAfterRender = function () {
    for (let die = 0; die < this.count; die++) {
      const matrix = [...this.instanceMatrix.array.slice(16 * die, 16 * die + 16)];
      const isLevel = [1, 5, 9].some((axis) => Math.abs(matrix[axis]) > 0.9999);
      if (isLevel && matrix[12] > minX && Math.abs(matrix[13] - floorY - 0.5) < 0.02) lying = matrix;
    }
  };
  new MutationObserver(() => {
    const text = document.querySelector('.table-message :is(.good, .bad)')?.textContent;
    const face = text !== said && text?.match(/(?:puts a|'s) (\d)/);
    said = text;
    if (!face) return;
    window.throws.push({ told: Number(face[1]), lying });
    lying = undefined;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function fling(page, across) {
  await page.mouse.move(480 - across, 250);
  await page.mouse.down();
  await page.mouse.move(480 + across, 200, { steps: 4 });
  await page.mouse.up();
}

test('Classic: a whole game by key and mouse scores the faces on top of the drawn dice', async () => {
  const lastSetup = setupOf('classic', 1, 1, { startingDice: 3, firstSeat: 0 });
  const page = await open({ settings: { lastSetup } });
  await startLastSetup(page);
  await tableIsDrawn(page);
  const ways = [() => page.keyboard.press('Space'), () => fling(page, 60), () => page.mouse.click(480, 200)];
  await page.evaluate(watchFaces, TRAY);
  for (let turn = 0; await appearsBeforeResult(page, '.actions .primary'); turn++) {
    await ways[turn % ways.length]();
    await button(page, 'Throw').waitFor({ state: 'detached' });
  }
  const throws = await page.evaluate(() => window.throws);
  // After a long stall the die has left the tray without being drawn at rest.
  const seen = throws.filter(({ lying }) => lying);
  const faceOf = (matrix) =>
    topFace(new Quaternion().setFromRotationMatrix(new Matrix4().fromArray(matrix)).toArray()).face;
  expect(seen.map(({ lying }) => faceOf(lying))).toEqual(seen.map(({ told }) => told));
  expect(seen.length).toBeGreaterThan(throws.length / 2);

  await button(page, 'Details').click();
  const { record, state } = await readRecord(
    GAMES,
    await exported(page, () => button(page, 'Export').click()),
  );
  await page.keyboard.press('Escape');
  expect(throws.map(({ told }) => told)).toEqual(record.moves.map(({ face }) => face));
  expect(await headlineOf(page)).toMatch(state.winners[0] === 0 ? /You beat \W*Blue/ : /Blue\W* beat you/);
  expect(await winsOf(page)).toEqual([1, 0]);

  await button(page, 'Rematch').click();
  await button(page, 'Throw').waitFor();
});

test('Dump & Dash: a race against three bots is played to its end', () =>
  expectShortGameToEnd(open, 'dump-and-dash', 3));

test('Dino Dump loads only when chosen, and is played by keyboard against a bot', async () => {
  const { game, seats } = recordFor([null, 'hard']);
  const lastSetup = { game, seats, options: { swapping: true, runs: true } };
  const page = await open({
    settings: { lastSetup, motion: 'reduced' },
    viewport: { width: 640, height: 360 },
  });
  // Its art is known by its file's name, and its rules and its HUD by a word in their code.
  const parts = [/^http\S+\/dino-/m, /must-flip/, /dino-hud/];
  async function fetchedParts() {
    const fetched = await page.evaluate(async () => {
      const urls = performance.getEntriesByType('resource').map(({ name }) => name);
      const code = urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text());
      return [...urls, ...(await Promise.all(code))].join('\n');
    });
    return parts.map((part) => part.test(fetched));
  }
  await openSetup(page, game);
  await button(page, 'Start').waitFor();
  expect(await fetchedParts()).toEqual([false, false, false]);
  await button(page, 'Start').click();
  await cardsAreDrawn(page);
  expect(await fetchedParts()).toEqual([true, true, true]);
  await page.evaluate(() => window.setTimeRate(40));

  await myTurn(page);
  const [first] = await labelsOf(handOf(page));
  for (const key of ['Space', 'End', 'Space']) await page.keyboard.press(key);
  await button(page, `${first}, face up`).first().waitFor();
  expect((await savedRecord(page)).moves.some(({ type, seat }) => type === 'swap' && seat === 0)).toBe(true);
  await button(page, 'Ready').press('Enter');

  await playByEnter(page, 4);
  const plays = (await savedRecord(page)).moves.filter(({ type }) => type === 'play');
  expect(new Set(plays.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
});

test('Free Roll explains a damaged link, and then totals a throw of the drawn dice', async () => {
  const page = await open({ url: `${inject('site')}#throw=1&arena=moon` });
  await page.getByRole('alert').getByText('there is no arena "moon"').waitFor();
  await page.waitForFunction(() => window.drawnObject('tins'));
  await button(page, 'Throw').click();
  expect(await freeRollAtRest(page)).toHaveLength(5);
});

test.each([
  [20, /Blue\W*'s throw/, /Red\W+19\s+19 dice/],
  [1, /Blue\W* wins!/, /2nd\W+Red/],
])(
  'a reload in mid-throw and Continue give no second try, with %d dice left',
  async (startingDice, next, red) => {
    const page = await continued(open, recordOf(setupOf('classic', 2, 0, { firstSeat: 0, startingDice })));
    await page.evaluate(() => window.setTimeRate(0.01));
    await page.keyboard.press('Space');
    await page.locator('[data-phase=tumble]').waitFor();
    await page.reload();
    await button(page, 'Continue').click();
    await page.getByText(next).waitFor();
    expect(await page.locator('.match').innerText()).toMatch(red);
  },
);

test('online, two browsers meet in a room, finish Classic, and see the same result', async () => {
  const [ann, ben] = await lobby(open, server, 'Classic');
  await inOptions(ann, () => ann.getByRole('slider').press('Home'));
  await start(ann, ben);
  await Promise.all([ann, ben].map(playToResult));
  const headlines = await Promise.all([ann, ben].map(headlineOf));
  expect(headlines.map((text) => /^You beat|beat you$/.exec(text)?.[0]).sort()).toEqual([
    'You beat',
    'beat you',
  ]);

  await button(ann, 'Leave the room').click();
  await button(ann, /^Leave$/).click();
  await button(ben, 'Back to the room').click();
  await ben.getByText('you, host').waitFor();
  await expect.poll(() => new URL(ann.url()).hash).toBe('');
});
