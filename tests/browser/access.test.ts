import axe from 'axe-core';
import { expect, test } from 'vitest';
import { finishedGame } from '../match/matches';
import { continued, playToResult, raceIsOn, recordOf, resultOf, setupOf } from './dice';
import { button, savedRecord, tableIsDrawn, useGame } from './page';

const open = useGame();
const NAMES = [
  '<img src=x onerror=alert(1)>',
  '👨‍👩‍👧🎲'.repeat(20),
  'שלום עולם مرحبا بالعالم',
  'W'.repeat(200),
  '\u202egnorw',
  '{0}',
];
const ZOOMED = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };

/** Controls and plates that can't be reached, as they lie outside the window with nothing to scroll. */
function outOfReach() {
  const scrolls = (element) =>
    element && (/auto/.test(getComputedStyle(element).overflowY) || scrolls(element.parentElement));
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...within.querySelectorAll('button, input:not([hidden]), select, .plate, .table-message, h2')]
    .filter((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return (
        left < -1 || right > innerWidth + 1 || (!scrolls(element) && (top < -1 || bottom > innerHeight + 1))
      );
    })
    .map((element) => element.outerHTML.slice(0, 90));
}

async function expectSound(page, screen) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () =>
    (await window.axe.run()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    ),
  );
  expect.soft([...found, ...(await page.evaluate(outOfReach))], screen).toEqual([]);
  expect(await page.locator('img[src=x]').count()).toBe(0);
}

test.each([
  ['at 1024x640', { viewport: { width: 1024, height: 640 } }],
  ['at 200% zoom', ZOOMED],
])('axe finds nothing on any screen, and hard names break none, %s', async (_, window) => {
  const named = (setup) => ({
    ...setup,
    seats: setup.seats.map((seat, index) => ({ ...seat, name: NAMES[index] })),
  });
  const { record } = await finishedGame('dump-and-dash');
  const lastSetup = named(setupOf('dump-and-dash', 6, 0, { pace: 'relaxed' }));
  const stored = {
    'match/a': JSON.stringify(named(record)),
    'match/b': '{',
    'match/c': JSON.stringify(
      recordOf(named(setupOf('bin-battle', 6, 0, { firstSeat: 0, startingDice: 1 })), '0:1 1:1 2:1 3:1'),
    ),
  };
  const stickers = [{ name: NAMES[3], since: 0 }];
  const page = await open({ ...window, stored, settings: { lastSetup, stickers, motion: 'reduced' } });
  const visit = async (name, ready = page.getByRole('dialog').last()) => {
    await button(page, name).last().click();
    await ready.waitFor();
    await expectSound(page, name);
  };
  const back = () => page.keyboard.press('Escape');

  await button(page, 'Continue').waitFor();
  await expectSound(page, 'title');
  await button(page, 'Dismiss').click();
  for (const dialog of ["Who's playing", 'Daily']) {
    await visit(dialog);
    await back();
  }
  await visit('More');
  for (const dialog of ['Alley Ladder', 'Your bests']) {
    await visit(dialog, page.getByRole('dialog', { name: /Ladder|bests/ }));
    await back();
    await button(page, 'More').click();
  }
  await visit('Statistics', page.getByRole('figure').first());
  await back();
  await button(page, 'More').click();
  await visit('Settings');
  await visit('Keys and gamepads');
  await back();
  await back();
  await button(page, 'More').click();
  await visit('Matches', button(page, 'Replay').first());
  await visit('Replay', button(page, 'Pause'));
  await button(page, 'Close the replay').click();
  await visit('Continue', button(page, 'Throw'));
  await visit('How to play');
  await back();
  await visit('Menu');
  await back();
  await visit('Throw', resultOf(page));
  await visit('Details');
  await back();
  await button(page, 'Main menu').click();
  await visit('Free Roll', button(page, 'Avalanche'));
  await visit('How to play');
  await back();
  await visit('Throw', page.getByText(/^Total \d+$/));
  await visit('Share');
  await back();
  await visit('Pour', button(page, 'Put away'));
  await back();
  await visit('Dice, scores and views', button(page, 'Scoop'));
  await visit('Dice tray', button(page, 'History'));
  await button(page, 'Close the Dice tray').click();
  await button(page, 'Main menu').click();
  await visit('Games');
  await visit('Dump & Dash');
  await visit('Options');
  await visit('Practise first', button(page, 'Skip to game'));
  await visit('Skip to game', page.locator('.plate').nth(5));
});

test('a game is set up and played by keyboard alone, with its throws and turns announced', async () => {
  const page = await open();
  async function tabTo(name) {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press('Tab');
      const focus = await page.evaluate(() => {
        const element = document.activeElement;
        return {
          text: (element.labels?.[0] ?? element).textContent,
          outline: getComputedStyle(element).outlineStyle,
          tag: element.tagName,
        };
      });
      if (focus.tag !== 'BODY') expect(focus.outline, focus.text).toBe('solid');
      if (/BUTTON|INPUT/.test(focus.tag) && focus.text.replace(/^\d+/, '').startsWith(name)) return;
    }
    throw new Error(`Tab never reached ${name}.`);
  }
  for (const name of ['Games', 'Classic', 'Options']) {
    await tabTo(name);
    await page.keyboard.press('Enter');
  }
  await tabTo('Dice each');
  for (const key of ['Home', 'ArrowRight']) await page.keyboard.press(key);
  await tabTo('Start');
  await page.keyboard.press('Enter');
  await playToResult(page);
  const said = (await page.getByRole('log').textContent()).replace(/[\u2068\u2069]/g, '');
  for (const line of [/Red to throw\. The lid needs/, /puts a \d on the lid/, /wins, as the last with dice/])
    expect(said).toMatch(line);
  await tabTo('Rematch');
  await page.keyboard.press('Enter');
  await button(page, 'Throw').waitFor();
});

test('a finger throws and races on a tablet', async () => {
  const tablet = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
  const turns = await continued(open, recordOf(setupOf('classic', 2, 0, { firstSeat: 0 })), tablet);
  await tableIsDrawn(turns);
  await turns.touchscreen.tap(450, 400);
  await expect.poll(async () => (await savedRecord(turns)).moves.length, { timeout: 20_000 }).toBe(1);
  await turns.close();

  const race = await continued(
    open,
    recordOf(setupOf('dump-and-dash', 2, 0, { pace: 'relaxed' }), 'v12'),
    tablet,
  );
  await tableIsDrawn(race);
  const { x, y, width, height } = await button(race, /DASH/).last().boundingBox();
  await raceIsOn(race);
  await race.touchscreen.tap(x + width / 2, y + height / 2);
  await expect
    .poll(async () => (await savedRecord(race)).moves[1], { timeout: 20_000 })
    .toMatchObject({ type: 'dash', seat: 1 });
});

test('with reduced motion, the end of a game sets nothing flying', async () => {
  const record = recordOf(setupOf('classic', 2, 0, { firstSeat: 0, startingDice: 1 }));
  const flying = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await continued(open, record, { reducedMotion });
    await page.keyboard.press('Space');
    await resultOf(page).waitFor();
    flying.push(await page.evaluate(() => document.getAnimations().length > 0));
    await page.close();
  }
  expect(flying).toEqual([true, false]);
});
