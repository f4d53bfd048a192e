/** A newcomer's way through the warm-up, the Daily and a friend's link. */
import { expect, test } from 'vitest';
import { THOUSAND_THROWS } from '../physics/throw-hash';
import { appearsBeforeResult, CAN_PRESS, resultOf } from './dice';
import { button, savedRecord, skipWarmUp, useGame, violations } from './page';
import { addScript, throwHashScript } from './throw-hash';

const open = useGame();
const viewport = { width: 640, height: 400 };

/** Presses the arrow for DASH on a lit slot, and for DUMP on a dark one, for so many volleys or to the result. */
async function playByArrows(page, volleys = Infinity) {
  for (let played = 0; played < volleys && (await appearsBeforeResult(page, CAN_PRESS)); played++) {
    const { moves } = await savedRecord(page);
    const face = moves.findLast(({ type }) => type === 'volley').faces[0];
    const needed = await page.evaluate(
      () => document.querySelector('[aria-label^="The lid needs"]')?.ariaLabel,
    );
    await page.keyboard.press(needed?.includes(face) ? 'ArrowRight' : 'ArrowLeft');
    await page.waitForFunction((wanted) => !document.querySelector(wanted), CAN_PRESS, { polling: 10 });
  }
}

/** A volley that was left before its press is taken back, and thrown afresh. */
async function facesOf(page) {
  const faces = [];
  for (const move of (await savedRecord(page)).moves) {
    if (move.type === 'volley') faces.push(move.faces[0]);
    if (move.type === 'take-back') faces.pop();
  }
  return faces;
}

test("the Daily goes on after a reload, and its link gives a friend the same throws as that day's try", async () => {
  const ann = await open({ viewport, permissions: ['clipboard-read', 'clipboard-write'] });
  await button(ann, 'Daily').click();
  await button(ann, /^Play$/).click();
  expect(await ann.locator('.coach figcaption').innerText()).toMatch(/^Each right press earns points/);
  await button(ann, 'Try it').click();
  for (const [index, key] of ['ArrowRight', 'ArrowLeft', 'ArrowRight'].entries()) {
    await ann.getByText(`${index + 1} of 3.`).waitFor();
    await ann.locator(CAN_PRESS).waitFor();
    await ann.keyboard.press(key);
  }
  await button(ann, 'Play for real').click();
  await ann.getByRole('region', { name: 'Practice' }).waitFor({ state: 'detached' });
  await playByArrows(ann, 1);
  const [first] = await facesOf(ann);
  await ann.reload();
  await button(ann, 'Continue').click();
  await playByArrows(ann);
  const faces = await facesOf(ann);
  expect([faces.length, faces[0], await violations(ann)]).toEqual([20, first, []]);

  await button(ann, 'Copy result').click();
  const copied = () => ann.evaluate(() => navigator.clipboard.readText());
  await expect
    .poll(async () => (await copied()).match(/\p{Emoji_Presentation}/gu)?.length)
    .toBeGreaterThanOrEqual(20);
  await button(ann, 'Details').click();
  await button(ann, 'Challenge a friend').click();
  const url = await ann.getByLabel("The round's link").inputValue();
  expect(url.length).toBeLessThan(500);
  for (const name of ['Challenge a friend', 'Details'])
    await button(ann.getByRole('dialog', { name }), 'Close').click();
  await resultOf(ann).getByRole('heading', { level: 2 }).press('Enter');
  await resultOf(ann).waitFor({ state: 'detached' });
  await ann.close();

  const ben = await open({ url, viewport, seed: 2 });
  await ben.getByText("They are today's Daily").waitFor();
  await button(ben, /^Play$/).click();
  await skipWarmUp(ben);
  // Neither has typed a name, so both are called Red.
  expect(await ben.getByRole('region', { name: 'Who is ahead' }).innerText()).toContain('Red 2');
  await playByArrows(ben, 4);
  expect((await facesOf(ben)).slice(0, 4)).toEqual(faces.slice(0, 4));
});

test('in Chromium, a thousand throws are exactly those of Node', async () => {
  const page = await open({ url: 'about:blank' });
  await page.evaluate(addScript, await throwHashScript());
  expect(await (await page.waitForFunction(() => window.throwHash)).jsonValue()).toBe(THOUSAND_THROWS);
});
