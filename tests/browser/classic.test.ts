import { describe, expect, test } from 'vitest';
import { readRecord } from '../../src/match/read-record';
import { continued, drawnDice, exported, plateOf, recordOf, resultOf, setupOf } from './dice';
import { button, savedRecord, startLastSetup, tableIsDrawn, useGame } from './page';

const open = useGame();

/** Stops the show at the moment that the HUD first tells a face, so that the drawn die can be read. */
function holdOnEachFace() {
  let told = new Set();
  new MutationObserver(() => {
    const faces = [...document.querySelectorAll('.plate .die')];
    const fresh = faces.filter((face) => !told.has(face));
    told = new Set(faces);
    if (fresh.length === 0) return;
    window.setTimeRate(0);
    window.toldFaces = fresh.map((face) => Number(face.ariaLabel));
  }).observe(document, { subtree: true, childList: true });
}

async function fling(page, across) {
  await page.mouse.move(480 - across, 250);
  await page.mouse.down();
  await page.mouse.move(480 + across, 200, { steps: 4 });
  await page.mouse.up();
}

test('a whole game by key and mouse scores the faces on top of the drawn dice', async () => {
  const lastSetup = setupOf('classic', 1, 1, { startingDice: 5 });
  const page = await open({ settings: { lastSetup }, init: holdOnEachFace });
  await startLastSetup(page);
  await tableIsDrawn(page);
  const ways = [() => page.keyboard.press('Space'), () => fling(page, 60), () => page.mouse.click(480, 200)];
  const told = [];
  let [throws, compared] = [0, 0];
  while (!(await resultOf(page).isVisible())) {
    const faces = await page.evaluate(
      () => window.toldFaces && window.afterFrames(2).then(() => window.toldFaces),
    );
    if (faces) {
      const lying = (await drawnDice(page)).filter((die) => die.onTray && die.tilt < 0.1);
      // After a long stall the die has already left the tray.
      if (lying.length > 0) expect(lying.map((die) => die.face).sort()).toEqual(faces.toSorted());
      compared += lying.length;
      told.push(...faces);
      await page.evaluate(() => {
        window.toldFaces = undefined;
        window.setTimeRate(1);
      });
    } else if (await button(page, 'Throw').isVisible()) await ways[throws++ % ways.length]();
    else await page.waitForTimeout(50);
  }

  await button(page, 'Menu').click();
  const { record, state } = await readRecord(await exported(page, () => button(page, 'Export').click()));
  await page.keyboard.press('Escape');
  expect(told).toEqual(record.moves.flatMap((move) => move.faces ?? move.face));
  expect(compared).toBeGreaterThan(told.length / 2);
  const winner = lastSetup.seats[state.winners[0]].name;
  expect(await resultOf(page).innerText()).toMatch(new RegExp(`${winner}\\W* wins![\\s\\S]*${winner}\\s+1`));

  await button(page, 'Rematch').click();
  await page.getByText('Roll-off: the highest starts').waitFor();
});

test("a fling's direction and speed reach the throw", async () => {
  const page = await continued(open, recordOf(setupOf('classic', 2, 0, { firstSeat: 0 })));
  await tableIsDrawn(page);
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
  const [quickLeft, slowRight] = (await savedRecord(page)).moves.map((move) => move.throw.gestures[0]);
  expect([quickLeft.heading, slowRight.heading]).toEqual([expect.closeTo(-1.57, 1), expect.closeTo(1.57, 1)]);
  expect(quickLeft.strength).toBeGreaterThan(5 * slowRight.strength);
});

test('after a set, a die of a won colour can be picked', async () => {
  const page = await continued(
    open,
    recordOf(setupOf('classic', 2, 0, { firstSeat: 0 }), '0:1 1:2 0:3 1:4 0:5 1:6 0:1'),
  );
  expect(await plateOf(page, 1).innerText()).toMatch(/23 dice\s+1 set/);
  await button(page, 'Red: 3').click();
  await page.keyboard.press('Space');
  expect((await savedRecord(page)).moves.at(-1)).toMatchObject({ seat: 1, colour: 0 });
});

test('once every person is out, one press jumps to the result', async () => {
  const page = await continued(
    open,
    recordOf(setupOf('classic', 1, 5, { firstSeat: 0, startingDice: 1 }), '0:1'),
  );
  await page.evaluate(() => window.setTimeRate(0.01));
  await page.keyboard.press('Space');
  expect(await resultOf(page).innerText()).toContain('wins!');
});

test("the last throw is seen again, and the evening's score adds up over a rematch", async () => {
  const page = await continued(open, recordOf(setupOf('classic', 2, 0, { firstSeat: 0, startingDice: 1 })));
  for (const next of ['See the last throw again', 'Rematch', undefined]) {
    while (!(await resultOf(page).isVisible())) await page.keyboard.press('Space', { delay: 200 });
    if (next) await button(page, next).click();
  }
  const wins = await resultOf(page).locator('.score b').allInnerTexts();
  expect(Number(wins[0]) + Number(wins[1])).toBe(2);
});

test('the quick preset shortens a game, and says by how much', async () => {
  const page = await open();
  await button(page, 'Choose a game').click();
  await page.getByText('About 1½ minutes').waitFor();
  await button(page, 'Quick game').click();
  await page.getByText('About 30 seconds').waitFor();
  await button(page, 'Start').click();
  expect(await plateOf(page, 0).innerText()).toContain('6 dice');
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
        const boxes = [...document.querySelectorAll('.status, .needed, .plate, .corner, .actions > *')].map(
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
      (await drawnDice(page)).flatMap(({ position: { x, y, z } }) => [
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
