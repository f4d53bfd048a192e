import { resultOf } from './dice';
import { button, skipWarmUp } from './page';

export const TINY = { width: 640, height: 420 };
export const BEN = '<i>Ben</i>';
export const barOf = (page) => page.getByRole('region', { name: 'Room' });
export const headlineOf = (page) => resultOf(page).getByRole('heading', { level: 2 }).innerText();

/** Each seat's place, name and wins. */
export async function placesOn(page) {
  await resultOf(page).waitFor();
  return resultOf(page).getByRole('listitem').allTextContents();
}

export async function giveName(page, name) {
  await page.locator('input:focus').waitFor();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

const optionsOf = (page) => page.getByRole('dialog', { name: /^Options/ });
export const gameIs = (page, title) =>
  page.getByRole('region', { name: 'Game' }).getByRole('heading', { name: title }).waitFor();

export async function chooseGame(page, title) {
  await button(page, 'Change the game').click();
  await button(page.getByRole('dialog', { name: 'Games' }), title).click();
  await gameIs(page, title);
}

/** Does something behind the lobby's Options. */
export async function inOptions(page, act) {
  await button(page, 'Options').click();
  await act(optionsOf(page));
  await button(page, 'Done').click();
}

/** Ann invites Ben by her link, and chooses a game for the two of them alone. */
export async function lobby(open, server, game) {
  const ann = await open({ url: server.url, viewport: TINY });
  await button(ann, 'Play together').press('Enter');
  await giveName(ann, 'Ann');
  const ben = await open({ url: await ann.getByLabel("The room's link").inputValue(), viewport: TINY });
  await giveName(ben, BEN);
  await ann.getByRole('list', { name: 'Seats' }).getByText(BEN).waitFor();
  await chooseGame(ann, game);
  await gameIs(ben, game);
  const count = await ann.getByRole('list', { name: 'Seats' }).getByRole('listitem').count();
  if (count > 2) {
    await inOptions(ann, async () => {
      for (let seat = count; seat > 2; seat--) await button(ann, `Remove seat ${seat}`).click();
    });
  }
  return [ann, ben];
}

export async function start(ann, ben, { warmUp = false } = {}) {
  await button(ben, 'Ready').click();
  if (warmUp) await skipWarmUp(ben);
  await ann.getByText('Everyone is ready.').waitFor();
  await button(ann, 'Start').click();
  if (warmUp) await skipWarmUp(ann);
  for (const page of [ann, ben]) await barOf(page).waitFor();
}
