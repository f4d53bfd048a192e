import { expect, test } from 'vitest';
import { drawnDice, exported, freeRollAtRest } from './dice';
import { button, useGame } from './page';

const open = useGame();

async function thrown(options) {
  const page = await open(options);
  await button(page, 'Free Roll').click();
  await button(page, 'Throw').click();
  return page;
}

test('the total is that of the drawn dice in every finish, and for 120 poured', async () => {
  const page = await thrown();
  for (const finish of ['matte', 'metal', 'marble', 'glow']) {
    await freeRollAtRest(page);
    await page.getByRole('combobox', { name: 'Finish' }).selectOption(finish);
    await button(page, 'Throw').click();
  }
  await freeRollAtRest(page);
  await page.getByRole('radio', { name: 'Dumpster' }).click();
  await page.getByRole('slider', { name: 'Dice' }).fill('120');
  await page.keyboard.press('Space');
  expect(await freeRollAtRest(page)).toHaveLength(120);
  await page.getByText('Dice thrown: 145.').waitFor();
});

test('a throw is scrubbed, saved as a picture and a video, and shared by link', async () => {
  const page = await thrown();
  const dice = await freeRollAtRest(page);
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
  const shared = await freeRollAtRest(await open({ url }));
  expect(shared.map((die) => die.face)).toEqual(dice.map((die) => die.face));
  expect(shared[0].position.distanceTo(dice[0].position)).toBeLessThan(0.02);
});
