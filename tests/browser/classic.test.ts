import { describe, expect, test } from 'vitest';
import { continued, drawnDice, plateOf, recordOf, setupOf } from './dice';
import { button, openSetup, savedRecord, tableIsDrawn, useGame } from './page';
import { savedVideo } from './video';

const open = useGame();

test("the picked colour, and a fling's direction and speed, reach the throw", async () => {
  const afterSet = recordOf(setupOf('classic', 2, 0, { firstSeat: 0 }), '0:1 1:2 0:3 1:4 0:5 1:6 0:1');
  const page = await continued(open, afterSet);
  await tableIsDrawn(page);
  expect(await plateOf(page, 1).innerText()).toMatch(/23\s+dice/);
  await button(page, 'Red: 3').click();
  const devtools = await page.context().newCDPSession(page);
  for (const [across, ms] of [
    [-90, 80],
    [90, 1200],
  ]) {
    await button(page, 'Throw').waitFor();
    const start = Date.now() - ms;
    for (const [type, share] of [
      ['mousePressed', 0],
      ['mouseMoved', 0.5],
      ['mouseMoved', 1],
      ['mouseReleased', 1],
    ]) {
      const at = { x: 450 + across * share, y: 200, timestamp: (start + ms * share) / 1000 };
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        button: 'left',
        buttons: 1,
        clickCount: 1,
        ...at,
      });
    }
  }
  const moves = (await savedRecord(page)).moves.slice(afterSet.moves.length);
  expect(moves[0]).toMatchObject({ seat: 1, colour: 0 });
  const [quickLeft, slowRight] = moves.map((move) => move.throw.gestures[0]);
  expect([quickLeft.heading, slowRight.heading]).toEqual([expect.closeTo(-1.57, 1), expect.closeTo(1.57, 1)]);
  expect(quickLeft.strength).toBeGreaterThan(5 * slowRight.strength);
});

test('a big throw is saved as a smooth video, and nothing compiles a shader in mid-match', async () => {
  const page = await continued(
    open,
    recordOf(setupOf('classic', 2, 0, { firstSeat: 0 }), '0:1 1:2 0:3 1:4 0:5 1:5'),
  );
  await page.waitForFunction(() => window.drawnObject('paws') && window.drawnObject('raccoon'));
  await page.evaluate(() => window.afterFrames(3));
  const programs = () => page.evaluate(() => window.drawnInfo().programs.length);
  const before = await programs();
  await page.getByText('A 6 wins the set!').waitFor();
  await page.keyboard.press('Space');
  await button(page, 'Throw').waitFor({ state: 'detached' });
  await button(page, 'Throw').waitFor();
  expect(await programs()).toBe(before);

  await button(page, 'Menu').click();
  await button(page, 'Save this throw').click();
  await button(page, 'Wide').click();
  await button(page, 'Cancel').click();
  const { seconds, size } = await savedVideo(page, 'Save this throw', 'Square');
  expect([seconds > 5, size]).toEqual([true, [640, 640]]);
  await button(page, 'Back to the game').click();
  await button(page, 'Throw').click();
  await expect.poll(async () => (await savedRecord(page)).moves.length, { timeout: 20_000 }).toBe(8);
});

test('the Quick game button changes the estimate and the match that starts', async () => {
  const page = await open();
  await openSetup(page, 'classic');
  await button(page, 'Options').click();
  await button(page, 'Quick game').click();
  await page.getByText('About 40 seconds').waitFor();
  await button(page, 'Start').click();
  expect(await plateOf(page, 0).innerText()).toMatch(/6\s+dice/);
});

test.each([
  ['classic', 2],
  ['bin-battle', 6],
  ['dump-and-dash', 6],
])('the HUD of %s covers no die, at any size', async (game, people) => {
  const words = game === 'dump-and-dash' ? 'v123456 dash0 dash1 dash2 dash3 dash4 sweep' : '0:1 1:6';
  const page = await continued(open, recordOf(setupOf(game, people, 0, { firstSeat: 0 }), words), {
    settings: { motion: 'reduced' },
  });
  await tableIsDrawn(page);
  await page.evaluate(() => {
    window.setTimeRate(0);
    window.drawnObject('dice').onAfterRender = (_, __, camera) => Object.assign(window, { camera });
  });
  for (const [width, height] of [
    [1024, 640],
    [1280, 1024],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => window.afterFrames(4));
    const covered = await page.evaluate(
      (places) => {
        const boxes = [...document.querySelectorAll('.plate, .corner, .actions button, .race-keys')].map(
          (each) => each.getBoundingClientRect(),
        );
        return places.filter((place) => {
          const { x, y } = window.camera.position.clone().copy(place).project(window.camera);
          const [left, top] = [((x + 1) * innerWidth) / 2, ((1 - y) * innerHeight) / 2];
          return (
            Math.max(Math.abs(x), Math.abs(y)) > 1 ||
            boxes.some((box) => left > box.left && left < box.right && top > box.top && top < box.bottom)
          );
        });
      },
      // A race's camera shows only the lid.
      (await drawnDice(page))
        .filter(({ position }) => game !== 'dump-and-dash' || (position.x > 0 && position.y > 4))
        .flatMap(({ position: { x, y, z } }) => [
          { x, y: y + 0.4, z },
          { x, y: y - 0.4, z: z + 0.4 },
        ]),
    );
    expect(covered, `${width}x${height}`).toEqual([]);
  }
});

describe('without WebGL', () => {
  const openPlain = useGame(['--disable-3d-apis']);

  test('the page says so', async () => {
    const page = await openPlain();
    expect(await page.getByRole('heading').innerText()).toBe('Dumpster Dice needs WebGL 2');
  });
});
