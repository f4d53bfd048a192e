import { expect, inject, test } from 'vitest';
import { seededRandom } from '../../src/physics/random';
import { serverForTests, WIFI_ADAPTERS } from '../online/sockets';
import { plateOf, playToResult, resultOf } from './dice';
import { findLayoutFaults } from './layout';
import { button, openMore, useGame, violations } from './page';
import { barOf, giveName, inOptions, lobby, start, TINY } from './rooms';

const open = useGame();
const server = serverForTests({
  site: inject('siteFolder'),
  adapters: () => WIFI_ADAPTERS,
  deps: { random: seededRandom(1) },
});

const scoreOf = (page) => resultOf(page).locator('.wins').allInnerTexts();

test('a colour is chosen, the score outlasts a reload, and the match is stored once', async () => {
  const [ann, ben] = await lobby(open, server, 'Classic');
  await inOptions(ann, () => ann.getByRole('slider').press('Home'));
  await inOptions(ben, async (options) => {
    await button(options, 'Change').click();
    await button(ben, 'Green').click();
    expect(await violations(ben)).toEqual([]);
    await button(options.getByRole('dialog'), 'Done').click();
  });
  await start(ann, ben);
  await expect.poll(() => ben.title()).toBe('Your turn! Dumpster Dice');
  expect(await plateOf(ann, 1).locator('.badge').innerText()).toContain('■');

  await Promise.all([ann, ben].map(playToResult));
  const score = await scoreOf(ann);
  expect([score.toSorted(), await ben.title()]).toEqual([['0 wins', '1 win'], 'Dumpster Dice']);
  await ben.reload();
  await resultOf(ben).waitFor();
  expect(await scoreOf(ben)).toEqual(score);

  await button(ben, 'Leave the room').click();
  await button(ben, /^Leave$/).click();
  await openMore(ben, 'Matches');
  await ben.getByText(/^Classic: /).waitFor();
  expect(await ben.getByText(/^Classic: /).count()).toBe(1);
});

test('a seat goes to a second tab and then to another device, whose person the host removes', async () => {
  const [ann, ben] = await lobby(open, server, 'Classic');
  await start(ann, ben);
  const link = ben.url();
  const tab = await ben.context().newPage();
  await tab.goto(link);
  await button(tab, 'Continue as').click();
  await plateOf(tab, 1).getByText('you').waitFor();
  await ben.getByText(/another tab/).waitFor();
  await ben.close();

  const other = await open({ url: link, viewport: TINY });
  await giveName(other, 'Ben');
  await button(other, 'People').click();
  await button(other, 'I was on another device').click();
  await button(other, /^I am .*Ben/).click();
  await button(ann, 'Move the place').click();
  await plateOf(other, 1).getByText('you').waitFor();
  await tab.getByText(/moved your place/).waitFor();
  await tab.close();

  await button(ann, 'People').click();
  await button(ann, /^Remove .*Ben/).click();
  expect(await violations(ann)).toEqual([]);
  await button(ann, /^Remove$/).click();
  await barOf(ann)
    .getByText(/A bot has .*Ben/)
    .waitFor();
  await other.getByText(/host has removed you/).waitFor();
  await other.goto(link);
  await button(other, 'Continue as').click();
  await other.getByText(/Only the host can let you back in/).waitFor();
});

test.runIf(process.platform === 'linux')(
  'one press lets phones in, and the lobby says what to check if none comes',
  async () => {
    const ann = await open({ url: 'about:blank', viewport: { width: 960, height: 540 } });
    await ann.clock.install();
    await ann.goto(`${server.url}?host=${server.hostKey}`);
    await button(ann, 'Play together').press('Enter');
    await giveName(ann, 'Ann');
    await button(ann, 'Let phones on my Wi-Fi join').click();
    const qrCode = ann.getByRole('img', { name: 'QR code for this room' });
    await qrCode.waitFor();
    expect(ann.url()).not.toContain(server.hostKey);
    expect(await ann.getByLabel("The room's link").inputValue()).toMatch(
      /^http:\/\/127\.0\.0\.2:\d+\/#room=/,
    );
    await ann.clock.fastForward(46_000);
    await ann.getByText('No phone yet?').waitFor();
    expect(await ann.evaluate(findLayoutFaults)).toEqual([]);
    await button(ann, 'Shut phones out again').click();
    await qrCode.waitFor({ state: 'detached' });
  },
);

test('your own card opens your seat, and Back closes one dialog at a time before it asks about leaving', async () => {
  const [, ben] = await lobby(open, server, 'Classic');
  const dialogs = ben.locator('dialog[open]');
  await button(ben, 'Choose your colour and dice').click();
  await button(ben, 'Finish').click();
  for (const left of [1, 0]) {
    await ben.evaluate(() => history.back());
    await expect.poll(() => dialogs.count()).toBe(left);
    await ben.waitForFunction(() => history.state.depth === 1);
  }
  await ben.evaluate(() => history.back());
  await ben.getByRole('dialog', { name: 'Leave this room?' }).waitFor();
});
