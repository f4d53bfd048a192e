import { readdirSync, readFileSync } from 'node:fs';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { aimCamera } from '../../src/stage/camera/aim-camera';
import { fitView, TABLE_FRAMING, TABLE_WITH_CAN_FRAMING } from '../../src/stage/camera/framing';
import { createQualityGovernor, measureRefresh } from '../../src/stage/canvas/auto-quality';
import { pixelRatio } from '../../src/stage/canvas/quality';
import { loadModel, probe } from './probe';

const alley = await loadModel('alley');

describe.each([
  [1024, 640],
  [3840, 2160],
  [800, 1000],
  [2520, 1080],
])('at %i by %i', (width, height) => {
  const play = { top: 70, right: 0, bottom: 110, left: 0 };
  const title = { top: 0, right: 0, bottom: 0, left: width * 0.36 };
  const views = [play, title].flatMap((insets) =>
    [TABLE_FRAMING, TABLE_WITH_CAN_FRAMING].map((points) => {
      const camera = new PerspectiveCamera();
      aimCamera(camera, fitView(points, width, height, insets), width, height);
      return { camera, points, insets };
    }),
  );

  test('the table just fits what the HUD leaves', () => {
    for (const { camera, points, insets } of views) {
      const seen = points.map((point) => new Vector3(...point).project(camera));
      const xs = seen.map(({ x }) => ((1 + x) * width) / 2);
      const ys = seen.map(({ y }) => ((1 - y) * height) / 2);
      const across = [Math.min(...xs) - insets.left, width - insets.right - Math.max(...xs)];
      const down = [Math.min(...ys) - insets.top, height - insets.bottom - Math.max(...ys)];
      expect(Math.min(...across, ...down)).toBeGreaterThan(-0.01);
      expect(Math.min(Math.max(...across), Math.max(...down))).toBeLessThan(0.01);
    }
  });

  test('every corner of the screen shows a wall or the ground', () => {
    for (const { camera } of views) {
      for (const [x, y] of [
        [-1, -1],
        [-1, 1],
        [1, -1],
        [1, 1],
      ]) {
        const direction = new Vector3(x, y, 0).unproject(camera).sub(camera.position);
        expect(probe([alley.ground, alley.walls], camera.position, direction)).toBeDefined();
      }
    }
  });
});

describe('the quality governor', () => {
  /** Each quality that it goes to, over stretches of [a frame's ms, seconds]. */
  function steps(stretches, best = 'high', refreshMs = undefined) {
    const governor = createQualityGovernor(best);
    const levels = stretches.flatMap(([gap, seconds]) =>
      Array.from({ length: (1000 * seconds) / gap }, () => governor(gap, refreshMs)),
    );
    return levels.filter((level, frame) => level !== (levels[frame - 1] ?? best)).join(' ');
  }

  test.each([
    ['steps down at 20 frames a second', [[50, 4]], 'medium low'],
    ['stays at a capped 30', [[33.4, 20]], ''],
    [
      'forgives stalls',
      [
        [4000, 4],
        [900, 1],
        [16.7, 8],
      ],
      '',
    ],
    [
      'steps up again once frames are smooth',
      [
        [50, 3],
        [16.7, 20],
      ],
      'medium low medium high',
    ],
    [
      'but not at 30 frames a second on a 60 Hz display',
      [
        [50, 1.5],
        [33.4, 60],
      ],
      'medium',
    ],
    [
      'waits longer after a step up that failed',
      [
        [50, 1.5],
        [16.7, 8],
        [50, 2.6],
        [16.7, 20],
      ],
      'medium high medium',
    ],
  ])('%s', (_, stretches, expected) => expect(steps(stretches)).toBe(expected));

  test.each([24, 30, 50, 144])('steps down and up again on a %i Hz display', (hertz) => {
    const stretches = [
      [100, 1.5],
      [1000 / hertz, 20],
    ];
    expect(steps(stretches, 'high', 1000 / hertz)).toBe('medium high');
  });

  test("measures the display's rate past a stall, but not while anything is drawn", async () => {
    const frames = () => {
      const times = [0, 300, 320, 340, 360, 380, 400, 440, 460, 480];
      return async () => times.shift();
    };
    expect(await measureRefresh(frames(), () => true)).toBe(20);
    expect(await measureRefresh(frames(), () => false)).toBeUndefined();
  });

  test('never raises a software renderer', () => expect(steps([[16.7, 60]], 'low')).toBe(''));

  test('low quality draws no more pixels on a 4K screen than at 720p', () => {
    expect(3840 * pixelRatio('low', 3840, 2160, 1)).toBeCloseTo(1280);
    expect(pixelRatio('high', 1440, 900, 2)).toBe(2);
  });
});

test("no shader has a `flat` varying, which Apple's GPUs emulate slowly", () => {
  const sources = readdirSync('src', { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const usesFlat = (path) =>
    /\bflat (varying|in|out) (u?int|float|[iu]?vec\d)\b/.test(readFileSync(`src/${path}`, 'utf8'));
  expect(sources.filter(usesFlat)).toEqual([]);
});
