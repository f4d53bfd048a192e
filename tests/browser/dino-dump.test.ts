import { expect, test } from 'vitest';
import { nameOf } from '../../src/games/dino-dump/text';
import { gameUntil, gameWithHugeHand } from '../dino-dump/games';
import { cardsAreDrawn, handOf, labelsOf, myTurn, playByEnter } from './cards';
import { setupOf } from './dice';
import { button, openMore, openSetup, savedRecord, useGame, violations } from './page';

const open = useGame();
const ZOOMED = { width: 640, height: 360 };
const HARD_NAMES = ['Maya', 'مريم الخطيب', 'Bartholomew '.repeat(12)];

async function resume({ record }, options) {
  const seats = record.seats.map((seat, index) => ({ ...seat, name: HARD_NAMES[index] ?? seat.name }));
  const page = await open({ stored: { 'match/saved': JSON.stringify({ ...record, seats }) }, ...options });
  await button(page, 'Continue').click();
  await cardsAreDrawn(page);
  return page;
}

test('the last turn is played by keyboard, to the sticker and a rematch', async () => {
  const { record } = gameUntil([null, 'easy'], ({ out }) => out[0] === 0);
  const stored = { 'match/saved': JSON.stringify({ ...record, moves: record.moves.slice(0, -1) }) };
  const page = await open({ stored, settings: { motion: 'reduced' }, viewport: ZOOMED });
  await button(page, 'Continue').click();
  await cardsAreDrawn(page);
  await page.evaluate(() => window.setTimeRate(40));
  await playByEnter(page);

  await page.getByRole('heading', { name: /You beat .*Seat 1/ }).waitFor();
  const loser = page.locator('.dino-plate', { hasText: 'Seat 1' });
  await page.getByText(/Seat 1.* wears the dino-poo sticker: 139,999,999 years/).waitFor();
  expect(await violations(page)).toEqual([]);

  const memory = () =>
    page.evaluate(() => window.afterFrames(5).then(() => ({ ...window.drawnInfo().memory })));
  const before = await memory();
  await button(page, 'Rematch').click();
  await myTurn(page);
  await loser.getByRole('img', { name: /Dino-poo sticker/ }).waitFor();
  const after = await memory();
  expect(after.textures).toBeLessThanOrEqual(before.textures);
  expect(after.geometries).toBeLessThanOrEqual(before.geometries);
});

const centreOf = async (element) => {
  const { x, y, width, height } = await element.boundingBox();
  return [x + Math.min(width / 2, 20), y + height / 2];
};

async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(from)));
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

test('one click chooses the Palace rules, cards are swapped and played by dragging, and the play is listed', async () => {
  const lastSetup = { ...setupOf('dino-dump', 1, 1), options: { firstSeat: 0 } };
  const page = await open({ settings: { lastSetup, motion: 'reduced' } });
  await openSetup(page, 'dino-dump');
  await button(page, 'Options').click();
  await button(page, 'Palace rules').click();
  await button(page, 'Start').click();
  await myTurn(page);
  expect((await savedRecord(page)).options).toMatchObject({ swapping: true, freePickUp: true, runs: false });
  const ownMoves = async () => (await savedRecord(page)).moves.filter(({ seat }) => seat === 0);

  await drag(page, handOf(page).first(), await centreOf(button(page, /face up$/).first()));
  const [deal] = (await savedRecord(page)).moves;
  expect(await ownMoves()).toMatchObject([{ type: 'swap', up: deal.up[0][0] }]);
  await button(page, 'Ready').click();

  const pile = await centreOf(button(page, 'The pile'));
  const card = handOf(page).first();
  const name = await card.getAttribute('aria-label');
  // Neither a drop on nothing nor a touch that the system cancels plays the card.
  await drag(page, card, [10, 250]);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...at) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: at.map(([x, y]) => ({ x, y })) });
  await touch('touchStart', await centreOf(card));
  await touch('touchMove', pile);
  await page.locator('.dino-pile[data-target]').waitFor();
  await touch('touchCancel');
  await page.locator('.dino-dragged').waitFor({ state: 'detached' });
  expect([(await ownMoves()).length, await card.getAttribute('aria-pressed')]).toEqual([2, 'false']);

  await drag(page, card, pile);
  expect((await ownMoves()).at(-1).cards.map(nameOf)).toEqual([name]);
  await page.keyboard.press('KeyL');
  await page
    .getByRole('list', { name: /^Last plays/ })
    .getByText(name)
    .last()
    .waitFor();
  expect(await violations(page)).toEqual([]);
});

test('forty cards can each be touched at 200% zoom, a bad one says why, and a still table draws nothing', async () => {
  const game = gameWithHugeHand([null, 'normal', 'normal']);
  const { hand } = game.state.seats[0];
  const page = await resume(game, { viewport: ZOOMED, hasTouch: true, settings: { motion: 'reduced' } });
  await myTurn(page);
  expect(await labelsOf(handOf(page))).toEqual(hand.map(nameOf));
  const corners = await handOf(page).evaluateAll((cards) =>
    cards.map((card) => {
      const { left, top } = card.getBoundingClientRect();
      return { x: left + 12, y: top + 10, free: document.elementFromPoint(left + 12, top + 10) === card };
    }),
  );
  expect(corners.filter(({ free }) => !free)).toEqual([]);
  const touch = (number) => {
    const { x, y } = corners[hand.findIndex((card) => nameOf(card).match(`^[a-z]+ ${number}`))];
    return page.touchscreen.tap(x, y);
  };

  await touch(2);
  await page.getByRole('log').getByText('too low').waitFor();
  expect(await violations(page)).toEqual([]);
  const frames = () =>
    page.evaluate(() => window.afterFrames(10).then(() => window.drawnInfo().render.frame));
  expect(await frames()).toBe(await frames());

  await touch(6);
  await button(page, /^Play \w+ 6s/).tap();
  const { moves } = await savedRecord(page);
  expect(moves[game.record.moves.length].cards).toEqual(hand.filter((card) => card.endsWith('-6')));
});

test("a curtain hides each person's hand from the next, until they choose open hands", async () => {
  const hasNumbers = ({ hand }) => hand.length === 3 && hand.every((card) => /^\w+-\d$/.test(card));
  const game = gameUntil([null, null], ({ seats, pile }) => pile.length === 0 && hasNumbers(seats[0]));
  const page = await resume(game);
  await page.getByRole('heading', { name: /Pass the device to Maya/ }).waitFor();
  expect(await page.locator('button.dino-card').count()).toBe(0);
  await page.locator('.dino-curtain .primary:focus').waitFor();
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press('Enter');
  await myTurn(page);
  expect(await labelsOf(handOf(page))).toEqual(game.state.seats[0].hand.map(nameOf));
  // As a second press to skip would, the moment that the curtain is there.
  await page.evaluate(() =>
    new MutationObserver((_, observer) => {
      const buttons = document.querySelectorAll('.dino-curtain button');
      if (buttons.length > 0) observer.disconnect();
      for (const each of buttons) each.click();
    }).observe(document.body, { subtree: true, childList: true }),
  );
  await handOf(page).first().dblclick();
  await page.getByRole('heading', { name: /Pass the device to مريم/ }).waitFor();
  await page.locator('.dino-curtain .primary:focus').waitFor();
  expect(await page.getByRole('log').textContent()).toBe('');
  expect(await page.locator('button.dino-card').count()).toBe(0);

  await button(page, 'Play with open hands').click();
  await myTurn(page);
  expect(await labelsOf(handOf(page))).toEqual(game.state.seats[1].hand.map(nameOf));
  await button(page, 'How to play').click();
  expect(await violations(page)).toEqual([]);
});

test('Enter plays the card in focus without a complaint, also when a click put the focus there', async () => {
  const opening = gameUntil([null, 'easy'], () => true);
  const page = await resume(opening, { draws: false });
  await myTurn(page);
  await page.evaluate(() => window.setTimeRate(0));
  const card = handOf(page).first();
  const name = await card.getAttribute('aria-label');
  // Chosen, and then put back.
  for (const pressed of ['true', 'false']) {
    await card.click();
    expect(await card.getAttribute('aria-pressed')).toBe(pressed);
  }
  await page.keyboard.press('Enter');
  expect((await savedRecord(page)).moves[1].cards.map(nameOf)).toEqual([name]);
  expect(await page.locator('body').textContent()).not.toContain('Choose a card first');
});

test('a held key, or a double click that began as a skip, makes no move', async () => {
  const mustFlip = ({ turn, seats: [own] }) => turn === 0 && own.hand.length === 0 && !own.up.some(Boolean);
  const blind = gameUntil([null, 'easy'], mustFlip);
  const page = await resume(blind);
  await page.locator('.dino-card.usable:focus').waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    code: 'Enter',
    text: '\r',
    windowsVirtualKeyCode: 13,
    autoRepeat: true,
  });
  expect((await savedRecord(page)).moves).toHaveLength(blind.record.moves.length);
  await page.close();

  const opening = gameUntil([null, 'easy'], () => true);
  const second = await resume(opening);
  await myTurn(second);
  await handOf(second).first().hover();
  await second.mouse.down({ clickCount: 2 });
  await second.mouse.up({ clickCount: 2 });
  expect((await savedRecord(second)).moves).toHaveLength(1);
});

test('a record replays with every hand open, and can be scrubbed to its end', async () => {
  const { record, state } = gameUntil([null, null, null], ({ loser }) => loser !== null);
  const page = await open();
  await openMore(page, 'Matches');
  const file = {
    name: 'game.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(record)),
  };
  await page.locator('input[type=file]').setInputFiles(file);
  const slider = page.getByRole('slider', { name: 'Move' });
  await slider.fill('2');
  await slider.fill('1');
  await button(page, "Watch from Seat 2's seat").click();
  const hand = await labelsOf(page.getByRole('group', { name: 'Hand' }).getByRole('img'));
  expect(hand.sort()).toEqual(record.moves[0].hands[2].map(nameOf).sort());
  expect(await violations(page)).toEqual([]);
  await slider.fill(String(record.moves.length));
  await page.getByRole('heading', { name: new RegExp(`Seat ${state.loser}.* gets the dino poo`) }).waitFor();
});

test("a change of language writes the cards' words afresh, and frees the old texture", async () => {
  const page = await resume(
    gameUntil([null, 'easy'], ({ turn }) => turn === 0),
    { settings: { motion: 'reduced' }, viewport: ZOOMED },
  );
  // The dinosaur comes late, with a texture for its bones.
  await page.waitForFunction(() => window.drawnObject('diner 1') && window.drawnInfo().memory.textures > 2);
  const drawn = () =>
    page.evaluate(async () => {
      await window.afterFrames(5);
      return {
        inHand: document.documentElement.style.getPropertyValue('--dino-words'),
        onTable: window.drawnObject('cards').material.map.name,
        textures: window.drawnInfo().memory.textures,
      };
    });
  const patiently = { timeout: 30_000 };
  await expect
    .poll(drawn, patiently)
    .toMatchObject({ inHand: expect.stringContaining('blob:'), onTable: 'en true' });
  const before = await drawn();
  await page.evaluate((key) => {
    localStorage.setItem(key, 'es');
    dispatchEvent(new StorageEvent('storage', { key }));
  }, 'dumpster-dice/language');
  await expect.poll(drawn, patiently).toEqual({
    inHand: expect.not.stringContaining(before.inHand),
    onTable: 'es true',
    textures: before.textures,
  });
});
