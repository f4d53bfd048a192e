import { Matrix4, Quaternion, Vector3 } from 'three';
import { expect } from 'vitest';
import { EARLY_MS } from '../../src/games/dice/driver/pace';
import { COLOUR_IDS, COLOURS } from '../../src/match/colours';
import { topFace } from '../../src/physics/faces';
import { TRAY } from '../../src/physics/measures';
import { moveOf } from '../dice/play';
import { button, gameClockAdvances, startLastSetup } from './page';

export function setupOf(game, people, bots, options = {}) {
  const seats = COLOUR_IDS.slice(0, people + bots).map((colour, seat) => ({
    name: COLOURS[colour].name,
    colour,
    ...(seat >= people && { bot: 'normal' }),
  }));
  return { game, seats, options };
}

export function recordOf(setup, words = '') {
  return {
    format: 'dumpster-dice/record',
    version: setup.options.style === 'scramble' ? 2 : 1,
    ...setup,
    moves: words.split(' ').filter(Boolean).map(moveOf),
  };
}

/** Opens the game on a saved match, and continues it. */
export async function continued(open, record, options = {}) {
  const page = await open({ stored: { 'match/saved': JSON.stringify(record) }, ...options });
  await button(page, 'Continue').click();
  await page.locator('.match').waitFor({ state: 'attached' });
  return page;
}

/** Every die as it was last drawn. */
export async function drawnDice(page) {
  const numbers = await page.evaluate(() => {
    const { instanceMatrix, count } = window.drawnObject('dice');
    return [...instanceMatrix.array.slice(0, count * 16)];
  });
  return Array.from({ length: numbers.length / 16 }, (_, die) => {
    const [position, rotation] = [new Vector3(), new Quaternion()];
    new Matrix4().fromArray(numbers, die * 16).decompose(position, rotation, new Vector3());
    const onTray = position.x > TRAY.minX && Math.abs(position.y - TRAY.floorY - 0.5) < 0.02;
    return { position, onTray, ...topFace(rotation.toArray()) };
  });
}

/** The rules count a press just after the signal as a guess. The signal's time is that of the next frame. */
async function guessWindowEnds(page) {
  await page.evaluate(() => window.afterFrames(1));
  await gameClockAdvances(page, EARLY_MS + 30);
}

/** Waits until the signal is on screen and a press would count. */
export async function raceIsOn(page) {
  await page.waitForFunction(() => document.querySelector('[data-phase=race]'), null, { polling: 10 });
  await guessWindowEnds(page);
}

/** Waits for `selector` or the match's result, and says whether the match is still going. */
export async function appearsBeforeResult(page, selector) {
  const found = (wanted) => document.querySelector(`${wanted}, .result`);
  await page.waitForFunction(found, selector, { polling: 20, timeout: 0 });
  return !(await resultOf(page).isVisible());
}

/** Matches the HUD while a press by a person at this page would count, in either style. */
export const CAN_PRESS = '.race-hud[data-playable=true]';

/** Plays the race that is on screen: DASH, and then DUMP if that was a fumble. Returns when the die is gone. */
export async function playRace(page) {
  const waitFor = (selector) =>
    page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 10 });
  const over = '.race-hud[data-playable=false], .result';
  if (await page.locator('[data-phase=race]').count()) await guessWindowEnds(page);
  // After a wrong DASH the die is still there to play.
  await page.keyboard.press('KeyD');
  await waitFor(`${over}, .plate.mine.locked`);
  await waitFor(`${over}, .plate.mine:not(.locked)`);
  if (await page.locator(CAN_PRESS).count()) await page.keyboard.press('KeyA');
  await waitFor(over);
}

/** Plays any dice game by keyboard until its result shows. */
export async function playToResult(page) {
  while (await appearsBeforeResult(page, `${CAN_PRESS}, .actions .primary, .race-actions .primary`)) {
    if (await page.locator(CAN_PRESS).count()) await playRace(page);
    else {
      await page.keyboard.press('Space');
      await page.evaluate(() => window.afterFrames(1));
    }
  }
}

export function resultOf(page) {
  return page.getByRole('region', { name: 'Result' });
}

export function headlineOf(page) {
  return resultOf(page).getByRole('heading', { level: 2 }).innerText();
}

/** The evening's wins, in the order of the places. */
export async function winsOf(page) {
  return (await resultOf(page).locator('.wins').allInnerTexts()).map((text) => Number.parseInt(text, 10));
}

export function plateOf(page, seat) {
  return page.getByRole('list', { name: 'Seats' }).getByRole('listitem').nth(seat);
}

export async function exported(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** One person plays against bots with two dice each, from the set-up screen to the result's chart. */
export async function expectShortGameToEnd(open, game, bots) {
  const page = await open({ settings: { lastSetup: setupOf(game, 1, bots, { startingDice: 2 }) } });
  await startLastSetup(page);
  await button(page, 'How to play').click();
  expect(await page.getByRole('dialog').getByRole('listitem').count()).toBe(3);
  await page.keyboard.press('Escape');
  await playToResult(page);
  expect(await headlineOf(page)).toMatch(/^You (win|beat|share)|beat you$|^\w+ of \w+$/);
  expect(await resultOf(page).locator('.place').count()).toBe(1 + bots);
  await button(page, 'Details').click();
  await page.getByRole('img', { name: /^Dice over the game, from 2 each/ }).waitFor();
}

/** Waits for Free Roll's total, checks it against the drawn dice, and returns them. */
export async function freeRollAtRest(page) {
  const total = Number((await page.getByText(/^Total [\d,]+$/).innerText()).replace(/\D/g, ''));
  await page.evaluate(() => window.afterFrames(3));
  const dice = await drawnDice(page);
  expect(dice.reduce((sum, die) => sum + die.face, 0)).toBe(total);
  return dice;
}
