import { expect, inject, test } from 'vitest';
import { drawnDice, exported } from './dice';
import { button, tableIsDrawn, useGame } from './page';

const open = useGame();

async function atRest(page) {
  const total = Number((await page.getByText(/^Total \d+$/).innerText()).slice(6));
  await page.evaluate(() => window.afterFrames(3));
  const dice = await drawnDice(page);
  expect(dice.reduce((sum, die) => sum + die.face, 0)).toBe(total);
  return dice;
}

async function thrown(options) {
  const page = await open(options);
  await button(page, 'Free Roll').click();
  await button(page, 'Throw').click();
  return page;
}

test('the total is that of the drawn dice in every finish, and for 120 poured', async () => {
  const page = await thrown();
  for (const finish of ['matte', 'metal', 'marble', 'glow']) {
    await atRest(page);
    await page.getByRole('combobox', { name: 'Finish' }).selectOption(finish);
    await button(page, 'Throw').click();
  }
  await atRest(page);
  await page.getByRole('radio', { name: 'Dumpster' }).click();
  await page.getByRole('slider', { name: 'Dice' }).fill('120');
  await page.keyboard.press('Space');
  expect(await atRest(page)).toHaveLength(120);
  await page.getByText('Dice thrown: 145.').waitFor();
});

test('a throw is scrubbed, saved as a picture and a video, and shared by link', async () => {
  const page = await thrown();
  const dice = await atRest(page);
  const picture = await exported(page, () => button(page, 'Picture').click());
  expect([picture.toString('latin1', 1, 4), picture.length > 50_000]).toEqual(['PNG', true]);
  const video = await exported(page, () => button(page, 'Video').click());
  expect([video.toString('hex', 0, 4), video.length > 10_000]).toEqual(['1a45dfa3', true]);

  await page.getByRole('slider', { name: 'Seconds into the throw' }).fill('0');
  await page.evaluate(() => window.afterFrames(3));
  expect((await drawnDice(page)).filter((die) => die.onTray)).toEqual([]);

  await button(page, 'Share').click();
  const url = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.close();
  const shared = await atRest(await open({ url }));
  expect(shared.map((die) => die.face)).toEqual(dice.map((die) => die.face));
  expect(shared[0].position.distanceTo(dice[0].position)).toBeLessThan(0.02);
});

test('a damaged link says what is wrong with it, and the table still works', async () => {
  const page = await open({ url: `${inject('site')}#throw=1&arena=moon` });
  expect(await page.getByRole('alert').innerText()).toContain('there is no arena "moon"');
  await tableIsDrawn(page);
  await button(page, 'Throw').click();
  expect(await atRest(page)).toHaveLength(5);
});
