import { Matrix4, Quaternion, Vector3 } from 'three';
import { COLOUR_IDS, COLOURS } from '../../src/match/colours';
import { topFace } from '../../src/physics/faces';
import { TRAY } from '../../src/physics/measures';
import { moveOf } from '../dice/play';
import { button } from './page';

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
    version: 1,
    ...setup,
    moves: words.split(' ').filter(Boolean).map(moveOf),
  };
}

/** Opens the game on a saved match, and continues it. */
export async function continued(open, record, options = {}) {
  const page = await open({ stored: { 'match/saved': JSON.stringify(record) }, ...options });
  await button(page, 'Continue').click();
  await button(page, 'Menu').waitFor();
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

/** Waits until a press would count: the signal is on screen, and its first 100 ms are over. */
export async function raceIsOn(page) {
  await page.waitForFunction(() => document.querySelector('[data-phase=race]'), null, { polling: 10 });
  await page.evaluate(() => window.afterFrames(1));
  await page.waitForTimeout(130);
}

export function resultOf(page) {
  return page.getByRole('region', { name: 'Result' });
}

export function plateOf(page, seat) {
  return page.getByRole('list', { name: 'Seats' }).getByRole('listitem').nth(seat);
}

export async function exported(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
