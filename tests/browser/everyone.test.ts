import { expect, test } from 'vitest';
import { recordOf, setupOf } from './dice';
import { button, NO_OFFLINE_COPY, openSetup, useGame } from './page';

const open = useGame();
const rootSize = (page) =>
  page.evaluate(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize));

test("text follows the browser's default size, has one typeface to a name, and is 16 px in a touch field", async () => {
  const page = await open({ ...NO_OFFLINE_COPY, hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  await openSetup(page, 'classic');
  expect(
    await page
      .getByRole('textbox')
      .first()
      .evaluate((field) => getComputedStyle(field).fontSize),
  ).toBe('16px');

  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'dialog h2' });
  for (const [name, family] of [
    ['Łucja', /^Nunito/],
    ['Ștefan', /^Nunito/],
    ['Nguyễn', /^Nunito/],
    ['Zoë', /^Lilita/],
  ]) {
    await page.locator('dialog h2').evaluate((heading, text) => heading.replaceChildren(text), name);
    const drawnIn = async () => {
      const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
      return fonts.length > 0 && fonts.every(({ familyName }) => family.test(familyName));
    };
    await expect.poll(drawnIn, { message: name, timeout: 20_000 }).toBe(true);
  }

  const before = await rootSize(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expect.poll(() => rootSize(page), { timeout: 20_000 }).toBe(before * 1.5);
});

test('forced colours mark what is chosen, and a download comes with the share sheet', async () => {
  function shareSheet() {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      window.shared = files[0].name;
    };
  }
  const stored = { 'match/saved': JSON.stringify(recordOf(setupOf('classic', 2, 0, { firstSeat: 0 }))) };
  const page = await open({ ...NO_OFFLINE_COPY, forcedColors: 'active', init: shareSheet, stored });
  const outlines = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).outlineStyle));
  await button(page, 'Continue').click();
  await expect.poll(() => outlines('.plate'), { timeout: 20_000 }).toEqual(['solid', 'none']);
  await button(page, 'Menu').click();
  await button(page, 'Export the record').click();
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.shared)).toBe('dumpster-dice-classic.json');
});

test('a gamepad starts a game from the title, and Start pauses and resumes it', async () => {
  function plugInPad() {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [{ index: 0, id: 'pad', timestamp: 0, axes: [], buttons }];
    window.tapPad = async (index) => {
      for (const pressed of [true, false]) {
        buttons[index].pressed = pressed;
        await new Promise((done) => setTimeout(done, 60));
      }
    };
  }
  const [A, B, START, DOWN] = [0, 1, 9, 13];
  const page = await open({ ...NO_OFFLINE_COPY, init: plugInPad });
  async function tap(...buttons) {
    for (const each of buttons) await page.evaluate((index) => window.tapPad(index), each);
  }
  const dialog = (name) => page.getByRole('dialog', { name });
  await button(page, 'Games').waitFor();
  await tap(DOWN, DOWN, A);
  await dialog('Games').waitFor();
  await tap(B);
  await dialog('Games').waitFor({ state: 'detached' });
  await tap(A, DOWN, A);
  await button(page, 'Start').waitFor();
  await tap(A);
  await button(page, 'Menu').waitFor();
  await tap(START);
  await dialog('Paused').waitFor();
  await tap(START);
  await dialog('Paused').waitFor({ state: 'detached' });
});
