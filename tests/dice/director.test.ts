import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { physicsThrower } from '../../src/games/dice/driver/thrower';
import { SOUNDS } from '../../src/games/dice/presenter/sounds';
import { BIN_SHOT, closeUpShot, lidShot } from '../../src/games/dice/scene/shots';
import { createLocalSession } from '../../src/match/local-session';
import { turnToFaces } from '../../src/physics/clip';
import { slotCentre, TRAY } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';
import { aimCamera } from '../../src/stage/camera/aim-camera';
import { blendViews, fitView } from '../../src/stage/camera/framing';
import { hostFor } from '../match/matches';
import { moveOf } from './play';
import { openTable, present, quietServices } from './presenters';

const FIVE_PLACED = '0:1 1:2 0:3 1:4 0:5 1:5';

/** Seat 0 has just thrown `face`, always with the same tumble. `film` gives what `read` sees on each frame. */
async function thrown(face, before, { bots = [null, null], options, ...settings } = {}) {
  const thrower = () => {
    const real = physicsThrower([undefined], seededRandom(4));
    return { ...real, faces: [face], clip: turnToFaces(real.clip, [face]) };
  };
  const moves = before.split(' ').filter(Boolean).map(moveOf);
  const table = await openTable('classic', bots, {
    thrower,
    moves,
    options: { firstSeat: 0, ...options },
    ...settings,
  });
  const { clock, presenter } = table;
  clock.run(1000);
  presenter.hand.release();
  const hud = () => presenter.hud.getState();

  function film(done, read = () => null) {
    const frames = [];
    for (presenter.frame(); !done() && frames.length < 2000; presenter.frame()) {
      frames.push(read());
      clock.run(10);
    }
    return frames;
  }
  const untilRest = (read) => film(() => hud().seats[0].face !== null, read);
  return { ...table, hud, film, untilRest, scenery: presenter.scenery };
}

describe('a big throw', () => {
  test.each([
    ['an ordinary throw', '0:1 1:2', {}, null],
    ['one that could win a set', FIVE_PLACED, {}, { setFace: 6, lastDie: false }],
    ['a last die', '0:1 1:2', { startingDice: 2 }, { lastDie: true }],
  ])('%s has its stakes, and a close-up only with stakes', async (_, before, options, stakes) => {
    const { hud, untilRest, scenery } = await thrown(3, before, { options });
    expect(hud().stakes).toEqual(stakes);
    untilRest();
    expect([scenery.lidShot, scenery.closeUp]).toEqual([1, stakes ? 1 : 0]);
  });

  test('is slowed, and the speed comes back', async () => {
    const [plain, big] = [await thrown(3, '0:1 1:2'), await thrown(3, FIVE_PLACED)];
    expect(big.untilRest().length - plain.untilRest().length).toBeCloseTo(59, -0.5);
    const [afterPlain, afterBig] = [plain, big].map(({ hud, film }) => film(() => hud().hand).length);
    expect(afterBig - afterPlain).toBeCloseTo(20, -0.5);
  });

  test('looks and sounds the same for a hit and a miss until the die rests, and only a miss groans', async () => {
    const [hit, miss] = [await thrown(6, FIVE_PLACED), await thrown(2, FIVE_PLACED)];
    const seen = ({ untilRest, scenery, hud, heard }) =>
      untilRest(() => JSON.stringify([scenery, hud(), heard.length]));
    expect(seen(hit)).toEqual(seen(miss));
    for (const { clock } of [hit, miss]) clock.run(1500);
    expect([hit, miss].map(({ heard }) => heard.includes(SOUNDS.groan))).toEqual([false, true]);
  });

  test('with reduced motion has no close-up, and the raccoon keeps still', async () => {
    const { film, hud, scenery } = await thrown(2, FIVE_PLACED, { reducedMotion: true });
    const frames = film(
      () => hud().hand,
      () =>
        [scenery.lidShot, scenery.closeUp, scenery.raccoonActs.isMoving(scenery.time), scenery.gaze].join(),
    );
    expect(new Set(frames)).toEqual(new Set(['1,0,false,']));
  });
});

test('online pages stay in step, whatever their bot speed and motion settings', async () => {
  const times = [];
  for (const [botSpeed, reducedMotion] of [
    [1, false],
    [4, false],
    [1, true],
  ]) {
    const services = quietServices(1, botSpeed, reducedMotion);
    const host = await hostFor('classic', ['easy', 'easy'], {
      thrower: physicsThrower,
      options: { startingDice: 10 },
    });
    const { progress } = present({ ...createLocalSession(host, services.clock), shared: true }, services);
    while (!progress.getState().outcome) services.clock.run(50);
    times.push(services.clock.now());
  }
  expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(50);
});

test('a set lights 1 to 6 in turn, stands for half a second, and is counted in die by die', async () => {
  const { film, hud, scenery, presenter } = await thrown(6, FIVE_PLACED);
  const inSlots = () =>
    presenter.dice().filter(({ position: [, y, z] }) => z === slotCentre(0, 0)[2] && y > TRAY.topY).length;
  const frames = film(
    () => hud().hand,
    () => ({
      lit: scenery.slotGlow.slice(0, 5).filter((glow) => glow === 1).length,
      inSlots: inSlots(),
      unpaid: hud().seats[0].unpaid,
    }),
  );
  const sequence = (key) =>
    frames.map((frame) => frame[key]).filter((value, index, all) => value !== all[index - 1]);
  expect(sequence('lit')).toEqual([0, 1, 2, 3, 4, 5, 0]);
  expect(frames.filter((frame) => frame.lit === 5 && frame.inSlots === 6).length).toBeGreaterThan(50);
  expect(sequence('unpaid')).toEqual([6, 5, 4, 3, 2, 1]);
  expect([hud().seats[0].unpaid, scenery.lidShot]).toEqual([0, 0]);
});

test('the raccoon watches the die, ducks a dumped one, and winces at a near miss', async () => {
  const { film, untilRest, scenery, presenter, clock } = await thrown(2, FIVE_PLACED);
  expect(new Set(untilRest(() => scenery.gaze === presenter.inPlay(0).position))).toEqual(new Set([true]));
  const until = clock.now() + 2500;
  const frames = film(
    () => clock.now() > until,
    () => scenery.raccoonActs.actAt(scenery.time),
  );
  expect([...new Set(frames)].filter(Boolean)).toEqual(['duck', 'wince']);
});

test('the camera draws back to the dumpster for a dumped die, which lands in the picture', async () => {
  const { film, untilRest, scenery, presenter, clock } = await thrown(1, '0:1 1:2');
  const die = presenter.inPlay(0);
  untilRest();
  expect(scenery.binShot).toBe(0);
  const until = clock.now() + 3000;
  film(() => clock.now() > until);
  const leftEdge = Math.min(...BIN_SHOT.points.map(([x]) => x));
  expect([scenery.binShot, die.position[0] > leftEdge, die.position[0] < 0]).toEqual([1, true, true]);
});

test("at the end the winner's dice stand on the lid, and the camera is on them", async () => {
  const { film, scenery, presenter, clock } = await thrown(1, '0:1 1:2', { options: { startingDice: 2 } });
  const until = clock.now() + 15_000;
  film(() => clock.now() > until);
  const onLid = presenter.dice().filter(({ position: [x, y] }) => x > TRAY.minX && y > TRAY.floorY);
  expect([onLid.map(({ origin }) => origin), scenery.finale, presenter.frame()]).toEqual([[1, 1], 1, false]);
});

test.each([
  ['a loss to a bot', [null, 'easy'], 'lose'],
  ["a friend's win at the same screen", [null, null], 'win'],
])('%s has its own sound, and is called only once the last die is down', async (_, bots, sound) => {
  const { film, hud, presenter, heard } = await thrown(1, '0:1 1:2', { bots, options: { startingDice: 2 } });
  const die = presenter.inPlay(0);
  film(() => hud().view.winners);
  expect(die.position[1]).toBeLessThan(4);
  film(() => presenter.progress.getState().outcome);
  expect(heard.filter((name) => ['out', 'win', 'lose'].includes(name))).toEqual(['out', sound]);
});

describe.each([
  [1280, 720, { right: 0, top: 0, bottom: 52 }],
  [1920, 1080, { right: 0, top: 0, bottom: 70 }],
  [1024, 768, { right: 0, top: 0, bottom: 48 }],
  [390, 844, { right: 0, top: 51, bottom: 300 }],
])('at %i by %i', (width, height, sides) => {
  const insets = { left: 0, ...sides };
  const viewOf = ({ points, zoom, pitch }) => fitView(points, width, height, insets, zoom, pitch);
  const lid = viewOf(lidShot(width, height, insets));

  function project(view, point) {
    const camera = new PerspectiveCamera(50, width / height);
    aimCamera(camera, view, width, height);
    const { x, y } = new Vector3(...point).project(camera);
    return [((1 + x) * width) / 2, ((1 - y) * height) / 2];
  }

  test('an ordinary throw at the far wall is at least a twentieth of the width', () => {
    const [[left], [right]] = [6, 7].map((x) => project(lid, [x, TRAY.floorY + 0.5, TRAY.minZ + 0.5]));
    expect((right - left) / width).toBeGreaterThanOrEqual(0.05);
  });

  test('a die in any corner stays in the picture all the way in to its close-up', () => {
    for (const x of [TRAY.minX + 0.5, TRAY.maxX - 0.5]) {
      for (const z of [TRAY.minZ + 0.5, TRAY.maxZ - 0.5]) {
        for (const share of [0, 0.25, 0.5, 0.75, 1]) {
          const [across, down] = project(blendViews(lid, viewOf(closeUpShot(x, z)), share), [
            x,
            TRAY.floorY + 0.5,
            z,
          ]);
          const margins = [
            across,
            width - insets.right - across,
            down - insets.top,
            height - insets.bottom - down,
          ];
          expect(Math.min(...margins)).toBeGreaterThan(0);
        }
      }
    }
  });
});
