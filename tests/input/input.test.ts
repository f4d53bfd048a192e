import { describe, expect, test } from 'vitest';
import { eventTime } from '../../src/input/event-time';
import { startDrag } from '../../src/input/flick';
import { assignPads, buttonsOf, createPadReader } from '../../src/input/gamepads';
import { keyCap, learnKey } from '../../src/input/key-labels';
import { rebindButton } from '../../src/input/rebinding';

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
      { pad: 1, button: 0, at: 102 },
      { pad: 1, button: 1, at: 112 },
    ]);
  });

  test.each([
    [[0], [2], [2]],
    [[0, 1], [1], [null, 1]],
    [
      [0, 1],
      [1, 3],
      [3, 1],
    ],
    [[null, 1], [2], [null, 2]],
  ])('people who chose %j, with %j connected, get %j', (chosen, connected, pads) => {
    expect(assignPads(chosen, connected)).toEqual(pads);
  });

  test('a rebound button does one thing, and no action is left without one', () => {
    const once = rebindButton(buttonsOf('odd', {}), 'dash', 1);
    expect(once).toEqual({ dash: [1], dump: [4] });
    expect(rebindButton(buttonsOf('odd', { odd: once }), 'dash', 4)).toEqual({ dash: [4], dump: [1] });
  });
});

test("an event's time is believed after a stall, but not if it can't be true", () => {
  const stamps = [59_990, 56_000, 0, -5, 1.8e12, Number.NaN, 12];
  const times = stamps.map((timeStamp) => eventTime({ timeStamp }, 60_000));
  expect(times).toEqual([59_990, 56_000, 60_000, 60_000, 60_000, 60_000, 60_000]);
});

describe("a key's label", () => {
  test('follows AZERTY after one press of A', () => {
    const layout = learnKey(new Map([['Digit1', '&']]), { code: 'KeyQ', key: 'a' });
    expect(['KeyA', 'KeyQ', 'KeyD', 'Digit1'].map((code) => keyCap(code, layout))).toEqual([
      'Q',
      'A',
      'D',
      '1',
    ]);
  });

  test('is short', () => {
    const codes = ['NumpadSubtract', 'NumpadEnter', 'IntlBackslash', 'PageDown', 'AudioVolumeDown'];
    expect(codes.map((code) => keyCap(code, new Map()))).toEqual(['Num-', 'Num↵', '\\', 'PgDn', 'Audi']);
  });
});
