import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { whyWon } from '../../src/games/dice/model/captions';
import { raceMessage } from '../../src/games/dice/model/messages';
import { holding } from '../../src/games/dice/presenter/pieces/paws';
import { raceShot } from '../../src/games/dice/scene/shots';
import { DIE, TRAY } from '../../src/physics/measures';
import { LIFT_SECONDS } from '../../src/physics/rethrow';
import { aimCamera } from '../../src/stage/camera/aim-camera';
import { fitView } from '../../src/stage/camera/framing';
import { play } from './play';
import { openTable, scrambleTable } from './presenters';
import { FIVE_PLACED, FOUR_PLACED } from './races';

const showing =
  (...wanted) =>
  (faces, landings) =>
    wanted.every((face, seat) => faces[seat] === face) &&
    Math.max(...landings) - Math.min(...landings) < 0.15;
const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));

/** Presses are words such as `dash0@300`, in order, timed from when the last die lands. */
async function played(faces, presses, settings) {
  const table = await scrambleTable(
    faces.map(() => null),
    showing(...faces),
    settings,
  );
  const from = Math.max(...table.landsAt);
  for (const word of presses.split(' ').filter(Boolean)) {
    const [, action, seat, ms] = word.match(/(\D+)(\d)@(.+)/);
    table.runUntil(from + Number(ms));
    table.presenter.press(Number(seat), { action }, table.clock.now());
  }
  while (table.host.state.volley) table.runUntil(table.clock.now() + 8);
  table.runUntil(table.clock.now() + 700);
  return { ...table, banners: table.presenter.hud.getState().banners.map(({ title }) => title) };
}

describe('every volley explains itself', () => {
  test.each([
    ['a DASH that a rival beat', [5, 5], 'dash1@300 dash0@380', '', /^Rusty got the 5 first, by 80 ms\.$/],
    [
      'also for the last slot',
      [6, 6],
      'dash1@300 dash0@450',
      FIVE_PLACED,
      /^Rusty got the 6 first, by 150 ms\.$/,
    ],
    [
      'the falling lid',
      [6, 1],
      'dump1@200',
      FIVE_PLACED,
      /^Shut out! Rusty brought the lid down before you placed your 6/,
    ],
    ['a shut-out', [1, 6], 'dump0@200', FIVE_PLACED, /^You shut Rusty out! Good DUMP/],
    ["a rival's set", [1, 6], 'dash1@200', FIVE_PLACED, /^Rusty filled the lid/],
    ['the time running out', [1, 2], 'dash1@200', '', /^Time ran out, and your 1 would have fitted/],
    [
      'a wrong DUMP',
      [1, 3],
      'dump0@200',
      '',
      /^Spill! .* Wrong DUMP! The 1 was free, and now your die is gone\.$/,
    ],
    [
      'a lock that ended long before',
      [1, 2],
      'dash0@-400',
      '',
      /^Time ran out, and your 1 would have fitted\.$/,
    ],
    ['a lock that was still on', [1, 3], 'dash0@1750', 'v12 dash0 dash1', /Your fumble had locked you\.$/],
    ['a spill', [1, 3], 'dash0@200 dump0@700', 'v12 dash0 dash1', /^Spill! .* Good DUMP/],
    [
      'holding back',
      [5, 6],
      'dash1@200',
      FOUR_PLACED,
      /^Caught waiting: you held a 5 for 0\.\d s\. That costs 5 more dice/,
    ],
    [
      'pressing while locked',
      [5, 6],
      'dash0@-400 dash0@200 dash1@250 dash0@300',
      FOUR_PLACED,
      /^Caught waiting: you fumbled/,
    ],
  ])('%s', async (_, faces, presses, before, note) => {
    expect((await played(faces, presses, { before })).notesOf(0).join(' ')).toMatch(note);
  });

  test('a last die that is caught costs no more, and its note outlasts the match', async () => {
    const table = await played([5, 6], 'dash1@200', { before: FOUR_PLACED, options: { startingDice: 3 } });
    table.runUntil(table.clock.now() + 6000);
    expect(table.presenter.progress.getState().outcome).toEqual({ winners: [1], places: [2, 1] });
    expect(table.notesOf(0)).toEqual([expect.stringMatching(/It was the last die\.$/)]);
  });

  test.each([
    [[6, 6], 'dash0@300 dash1@320', FIVE_PLACED, ['Photo finish', 'Full set!']],
    [[5, 6], '', FOUR_PLACED, ['Caught waiting!', 'Caught waiting!']],
  ])('banners stand together: %#', async (faces, presses, before, titles) => {
    expect((await played(faces, presses, { before })).banners).toEqual(titles);
  });

  test('the result says why the lid decided', () => {
    const { state } = play('dump-and-dash', 'v11 dash1 dump0', { startingDice: 1 });
    expect(whyWon(state, ['Ann', 'Rusty'])).toBe(
      'The last dice all ran out together, so the most dice on the lid wins: \u2068Rusty\u2069 has 1.',
    );
  });

  test('a player who is out is told so, and not to watch a die', async () => {
    const before = 'v123 dash0 dash1 dash2 v411 caught0 sweep';
    const { presenter } = await scrambleTable([null, 'idle', 'idle'], () => true, {
      before,
      options: { startingDice: 4 },
    });
    expect(raceMessage(presenter, [0]).title).toBe('You are out');
  });
});

test('no plate, caption or announcement has a face until its die is played', async () => {
  const { presenter, runUntil, landsAt, heard, clock } = await scrambleTable([null, null], showing(4, 5));
  const told = () => presenter.hud.getState().seats.map(({ face }) => face);
  runUntil(Math.max(...landsAt) + 800);
  expect([told(), presenter.hud.getState().caption]).toEqual([[null, null], null]);
  expect(heard.filter((line) => typeof line === 'string' && /[45]/.test(line))).toEqual([]);
  presenter.press(0, { action: 'dash' }, clock.now());
  runUntil(clock.now() + 100);
  expect(told()).toEqual([4, null]);
});

test("a seat's ring lights as its own die lands", async () => {
  const { presenter, runUntil, landsAt } = await scrambleTable([null, null], (_, [a, b]) => b - a > 0.2);
  const lit = () => [0, 1].map((seat) => presenter.timeLeft(seat) !== null);
  const seen = [landsAt[0] - 3, landsAt[0] + 3, landsAt[1] + 3].map((time) => {
    runUntil(time);
    return lit();
  });
  expect(seen).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
});

test("a bot's paw has its die before the verdict, and never before the die has landed", async () => {
  const { presenter, runUntil, clock, landsAt, movesSinceThrow } = await scrambleTable(
    [null, 'blind:700'],
    () => true,
  );
  runUntil(landsAt[1] - 3);
  expect(distance(presenter.paws[1].position, holding(presenter.inPlay(1).position))).toBeGreaterThan(1);
  runUntil(landsAt[1] + 650);
  expect(movesSinceThrow()).toEqual([]);
  expect(distance(presenter.paws[1].position, holding(presenter.inPlay(1).position))).toBeLessThan(0.05);
  runUntil(clock.now() + 150);
  expect(movesSinceThrow()).toEqual([{ type: 'dash', seat: 1, ms: 700 }]);
});

test("a die that is thrown again rises in its owner's paw, with a word of why", async () => {
  let rethrow;
  const suits = (_faces, _landings, clip) => {
    [rethrow] = clip.rethrows;
    return rethrow !== undefined;
  };
  const { presenter, runUntil, clock, notesOf } = await scrambleTable([null, null, null], suits);
  const liftedAt = clock.now() + 1000 * rethrow.time;
  for (const share of [0.01, 0.5, 0.98]) {
    runUntil(liftedAt + 1000 * LIFT_SECONDS * share);
    const { position } = presenter.inPlay(rethrow.die);
    expect(distance(presenter.paws[rethrow.die].position, holding(position))).toBeLessThan(0.1);
  }
  expect(notesOf(rethrow.die)).toEqual([expect.stringMatching(/^Your die .*thrown again/)]);
});

test('no paw jumps in a whole match', async () => {
  const options = { style: 'scramble', startingDice: 8 };
  const { clock, presenter } = await openTable('dump-and-dash', ['hard', 'masher', 'blind:280', 'normal'], {
    options,
  });
  let before = presenter.paws.map(({ position }) => position);
  let longest = 0;
  while (!presenter.progress.getState().outcome) {
    clock.run(4);
    presenter.frame();
    const now = presenter.paws.map(({ position }) => position);
    longest = Math.max(longest, ...now.map((position, seat) => distance(position, before[seat])));
    before = now;
  }
  expect(longest).toBeLessThan(1.3);
});

test.each([
  [1280, 720, { left: 179, right: 173, top: 0, bottom: 0 }],
  [1920, 1080, { left: 269, right: 259, top: 0, bottom: 0 }],
  [1920, 970, { left: 269, right: 259, top: 0, bottom: 0 }],
  [390, 844, { left: 0, right: 0, top: 170, bottom: 290 }],
])(
  'at %i by %i, a landed die is a twentieth of the width, and its top 65%% of it',
  (width, height, insets) => {
    const camera = new PerspectiveCamera(50, width / height);
    const { points, zoom, pitch } = raceShot(width / height);
    aimCamera(camera, fitView(points, width, height, insets, zoom, pitch), width, height);
    const [left, right] = [0, DIE.side].map(
      (x) => new Vector3(6 + x, TRAY.floorY + 0.5, TRAY.minZ + 0.5).project(camera).x,
    );
    expect((right - left) / 2).toBeGreaterThanOrEqual(0.05);

    // A face's area on screen goes by how squarely it faces the eye. The sides show most when a corner points at it.
    for (const x of [TRAY.minX + 0.7, TRAY.maxX - 0.7]) {
      for (const z of [TRAY.minZ + 0.7, TRAY.maxZ - 0.7]) {
        const toEye = camera.position.clone().sub(new Vector3(x, TRAY.floorY + 1, z));
        expect(toEye.y / (toEye.y + Math.SQRT2 * Math.hypot(toEye.x, toEye.z))).toBeGreaterThanOrEqual(0.65);
      }
    }
  },
);
