import { resultOf } from './dice';
import { button } from './page';

export const TINY = { width: 640, height: 420 };
export const BEN = '<i>Ben</i>';
export const barOf = (page) => page.getByRole('region', { name: 'Room' });
export const headlineOf = (page) => resultOf(page).getByRole('heading', { level: 2 }).innerText();

export async function giveName(page, name) {
  await page.locator('input:focus').waitFor();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

/** Ann invites Ben by her link, and chooses a game for the two of them alone. */
export async function lobby(open, server, game) {
  const ann = await open({ url: server.url, viewport: TINY });
  await button(ann, 'Play together').press('Enter');
  await giveName(ann, 'Ann');
  const ben = await open({ url: await ann.getByLabel("The room's link").inputValue(), viewport: TINY });
  await giveName(ben, BEN);
  await ann.getByRole('list', { name: 'Seats' }).getByText(BEN).waitFor();
  await ann.getByRole('radio', { name: game }).check();
  await ben.getByRole('radio', { name: game, checked: true }).waitFor();
  for (let seats = await ann.locator('.lobby-seat').count(); seats > 2; seats--) {
    await button(ann, `Remove seat ${seats}`).click();
  }
  return [ann, ben];
}

export async function start(ann, ben) {
  await button(ben, 'Ready').press('Enter');
  await ann.getByText('Everyone is ready.').waitFor();
  await button(ann, 'Start').press('Enter');
  for (const page of [ann, ben]) await barOf(page).waitFor();
}
