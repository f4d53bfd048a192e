import { describe, expect, test } from 'vitest';
import { startDrag } from '../../src/input/flick';
import { createPadReader } from '../../src/input/gamepads';

/** Drags along a path of time for 300 ms, sampled every so often. */
function flick(path, { everyMs = 10, heldMs = 0 } = {}) {
  const drag = startDrag({ ...path(0), at: 0 });
  for (let at = everyMs; at <= 300; at += everyMs) drag.move({ ...path(at / 1000), at });
  return drag.release(300 + heldMs);
}

describe('a flick', () => {
  test('carries its direction and speed, however often it is sampled', () => {
    for (const everyMs of [2, 10, 50]) {
      const { heading, strength, curve } = flick((time) => ({ x: 35 * time, z: 0 }), { everyMs });
      expect([heading, strength, curve].map((part) => part.toFixed(2))).toEqual(['1.57', '0.50', '0.00']);
    }
    expect(flick((time) => ({ x: 0, z: -500 * time }))).toEqual({ heading: 0, strength: 1, curve: 0 });
  });

  test('carries its curve, to either side', () => {
    const [left, right] = [-1, 1].map(
      (side) => flick((time) => ({ x: side * 60 * time * time, z: -20 * time })).curve,
    );
    expect(right).toBeGreaterThan(0.1);
    expect(left).toBeCloseTo(-right);
  });

  test('is a drop if the hand stopped first, and a click if it never moved', () => {
    expect(flick((time) => ({ x: 35 * time, z: 0 }), { heldMs: 200 }).strength).toBe(0);
    expect(flick(() => ({ x: 1, z: 1 }))).toBeUndefined();
  });

  test('a shake rattles at each turn', () => {
    const drag = startDrag({ x: 0, z: 0, at: 0 });
    const turns = [1, 2, 1, 0, 1].map((x, step) => drag.move({ x, z: 0, at: 20 * (step + 1) }));
    expect(turns).toEqual([false, false, true, false, true]);
  });
});

describe('a gamepad', () => {
  const pad = (timestamp, ...down) => ({
    index: 1,
    timestamp,
    buttons: [0, 1].map((button) => ({ pressed: down.includes(button) })),
  });

  test("presses once for each push, at the pad's own time unless that is stale", () => {
    const read = createPadReader();
    const polls = [
      [pad(0), 100],
      [pad(102, 0), 104],
      [pad(106, 0), 108],
      [pad(5, 1), 112],
    ];
    expect(polls.flatMap(([state, now]) => read([null, state], now))).toEqual([
      { pad: 1, action: 'dash', at: 102 },
      { pad: 1, action: 'dump', at: 112 },
    ]);
  });
});
