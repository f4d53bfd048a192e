import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLocalSession } from '../../src/match/local-session';
import { fakeClock, hostFor, seatsFor, throwing } from '../match/matches';
import { moveOf } from './play';

const FOUR_PLACED = 'v12 dash0 dash1 v34 dash0 dash1';
const FIVE_PLACED = `${FOUR_PLACED} v51 dash0 dump1`;

/** A volley of people, stepped to its signal. */
async function atSignal(faces, { before = '', game = 'dump-and-dash', pace, seat1, seed } = {}) {
  const seats = seatsFor(faces.map(() => null));
  Object.assign(seats[1], seat1);
  const moves = before.split(' ').filter(Boolean).map(moveOf);
  const host = await hostFor(game, [], {
    seats,
    moves,
    seed,
    options: { pace },
    thrower: throwing(faces),
    waitsForDisplay: true,
  });
  let now = 0;
  for (let wakeAt = 0; wakeAt !== null; wakeAt = host.step({ type: 'tick' }, now).wakeAt) now = wakeAt;
  host.step({ type: 'shown', at: now }, now);
  return { host, signalAt: now };
}

function wordFor({ type, move, seat, reason, ms, winner, byMs }) {
  if (type === 'move') return `${move.type}${move.seat ?? ''}${move.ms === undefined ? '' : `@${move.ms}`}`;
  return {
    fumble: `${reason}${seat}`,
    slam: `slam@${Math.round(ms)}`,
    'photo-finish': `photo${winner}@${byMs}`,
  }[type];
}

/** Presses are words such as `dash0@250`. Each is handed in on the first frame after it, latest first. */
async function race(faces, presses, { frameMs = 16, ...terms } = {}) {
  const { host, signalAt } = await atSignal(faces, terms);
  let waiting = presses
    .split(' ')
    .filter(Boolean)
    .map((word) => {
      const [, action, seat, ms] = word.match(/(\D+)(\d)@(.+)/);
      return { type: 'press', action, seat: Number(seat), at: signalAt + Number(ms) };
    });
  const calls = [];
  for (let now = signalAt; !calls.some((call) => call.cue?.type === 'countdown'); now += frameMs) {
    for (const press of waiting.filter(({ at }) => at <= now).reverse())
      calls.push(...host.step(press, now).events);
    waiting = waiting.filter(({ at }) => at > now);
    calls.push(...host.step({ type: 'tick' }, now).events);
  }
  return calls
    .map((call) => wordFor(call.cue ?? call))
    .filter(Boolean)
    .join(' ');
}

describe('the referee', () => {
  test.each([
    ['orders by timestamp', [3, 3], 'dash0@314 dash1@300', {}, 'dash1@300 dash0@314 photo1@14'],
    ['calls no photo finish for a clear win', [3, 3], 'dash0@600 dash1@300', {}, 'dash1@300 dash0@600'],
    ['lets either press dump a beaten die', [3, 3], 'dash1@300 dump0@400', {}, 'dash1@300 dump0@400'],
    ['counts a press as early until 100 ms', [1, 2], 'dash0@99 dash1@100', {}, 'early0 dash1@100 sweep'],
    [
      'locks for 400 ms from the press',
      [1, 2],
      'dump0@200 dump1@200.5 dash0@599 dash1@601',
      {},
      'wrong0 wrong1 locked0 dash1@601 sweep',
    ],
    [
      'or from the signal, if that is later',
      [1, 2],
      'dash0@-250 dash1@-200 dash0@399 dash1@400',
      {},
      'early0 early1 locked0 dash1@400 sweep',
    ],
    [
      'starts the lock again on a press',
      [1, 2],
      'dump0@200 dash0@500 dash0@800 dash0@1201',
      {},
      'wrong0 locked0 locked0 dash0@1201 sweep',
    ],
    ['ignores a press while the dice tumble', [1, 2], 'dash0@-900 dash0@150', {}, 'dash0@150 sweep'],
    [
      'fumbles a DASH for a slot taken before',
      [1, 3],
      'dash0@300',
      { before: 'v12 dash0 dash1' },
      'wrong0 sweep',
    ],
    ['takes a press at the close as late', [1, 2], 'dash0@1999 dash1@2000', {}, 'dash0@1999 sweep'],
    [
      'closes sooner at the frantic pace',
      [1, 2],
      'dash0@999 dash1@1000',
      { pace: 'frantic' },
      'dash0@999 sweep',
    ],
    [
      'catches a seat that waits out the slam',
      [5, 6],
      'dash0@400 dash1@600',
      { before: FOUR_PLACED },
      'dash0@400 slam@200 caught1@600',
    ],
    [
      'but not one inside the window',
      [5, 6],
      'dash0@400 dash1@599',
      { before: FOUR_PLACED },
      'dash0@400 slam@200 dash1@599',
    ],
    ['catches all who wait to the limit', [5, 6], '', { before: FOUR_PLACED }, 'caught0@2000 caught1@2000'],
    [
      'lets the limit cut a slam short',
      [5, 6],
      'dash0@1900',
      { before: FOUR_PLACED },
      'dash0@1900 slam@100 caught1@2000',
    ],
    [
      'lets a DUMP start the slam',
      [1, 6],
      'dump0@300 dash1@550',
      { before: FIVE_PLACED },
      'dump0@300 slam@200 sweep',
    ],
    [
      'except at the relaxed pace',
      [1, 6],
      'dump0@300 dash1@3000',
      { before: FIVE_PLACED, pace: 'relaxed' },
      'dump0@300 dash1@3000',
    ],
    [
      'shows a photo finish for the last slot',
      [6, 6],
      'dash0@300 dash1@320',
      { before: FIVE_PLACED },
      'dash0@300 photo0@20',
    ],
    [
      'gives a head start',
      [3, 3],
      'dash0@300 dash1@480',
      { seat1: { headStartMs: 200 } },
      'dash1@480 dash0@300 photo1@20',
    ],
    [
      'and that much longer to press',
      [1, 2],
      'dash0@2001 dash1@2150',
      { seat1: { headStartMs: 200 } },
      'dash1@2150 sweep',
    ],
    [
      'fines nobody whom a head start alone held back',
      [5, 6],
      'dash0@400 dash1@600',
      { before: FOUR_PLACED, seat1: { headStartMs: 500 } },
      'dash1@600 slam@200 sweep',
    ],
    [
      'but still one who waited',
      [5, 6],
      'dash0@800 dash1@600',
      { before: FOUR_PLACED, seat1: { headStartMs: 500 } },
      'dash1@600 slam@200 caught0@800',
    ],
    [
      'calls a fumble at once, whatever the head start',
      [1, 2],
      'dump0@300 dash0@350 dash1@400 dash0@800',
      { seat1: { headStartMs: 500 } },
      'wrong0 locked0 dash1@400 dash0@800',
    ],
    [
      'lets one key do what is right',
      [3, 1],
      'dash1@300',
      { before: 'v12 dash0 dash1', seat1: { oneKey: true } },
      'dump1@300 sweep',
    ],
    [
      'fumbles a DASH from outside a Waste War race',
      [5, 2, 5],
      'dash1@200 dash2@300 dash0@310',
      { game: 'waste-war' },
      'wrong1 dash2@300 photo2@10',
    ],
  ])('%s', async (_, faces, presses, terms, expected) => {
    expect(await race(faces, presses, terms)).toBe(expected);
  });

  test('draws an exact tie by lot', async () => {
    const results = await Promise.all(
      Array.from({ length: 200 }, (_, seed) => race([3, 3], 'dash0@300 dash1@300', { seed })),
    );
    const firstSeatWins = results.filter((result) => result.startsWith('dash0')).length;
    expect(Math.abs(firstSeatWins - 100)).toBeLessThan(25);
  });

  test('decides the same at 5, 30, 60 and 144 frames a second', async () => {
    const press = fc.tuple(fc.constantFrom('dash', 'dump'), fc.nat(1), fc.integer({ min: -200, max: 900 }));
    const presses = fc.uniqueArray(press, { selector: ([, seat, ms]) => `${seat}@${ms}`, maxLength: 6 });
    const face = fc.integer({ min: 4, max: 6 });
    const holds = fc.asyncProperty(fc.tuple(face, face), presses, async (faces, list) => {
      const words = list.map(([action, seat, ms]) => `${action}${seat}@${ms}`).join(' ');
      const results = await Promise.all(
        [5, 30, 60, 144].map((rate) => race(faces, words, { before: FOUR_PLACED, frameMs: 1000 / rate })),
      );
      expect(new Set(results).size).toBe(1);
    });
    await fc.assert(holds, { seed: 3, numRuns: 100 });
  });
});

describe('a local race', () => {
  async function open(bots, { game = 'dump-and-dash', ...hostOptions } = {}) {
    const clock = fakeClock();
    const host = await hostFor(game, bots, {
      waitsForDisplay: true,
      pausesWhenIdle: true,
      ...hostOptions,
    });
    const session = createLocalSession(host, clock);
    const updates = [];
    session.subscribe((update) => updates.push(update.type));
    const untilSignal = () => {
      const from = updates.length;
      for (let ms = 0; ms < 20_000 && !updates.includes('signal', from); ms++) clock.run(1);
    };
    const signal = () => {
      untilSignal();
      session.send({ type: 'shown', at: clock.now() });
      return clock.now();
    };
    return { clock, host, session, updates, untilSignal, signal };
  }

  test('counts a press that a 200 ms stall held back behind a timer', async () => {
    const moves = FOUR_PLACED.split(' ').map(moveOf);
    const { clock, host, session, signal } = await open([null, null], { moves, thrower: throwing([5, 6]) });
    const at = signal();
    clock.run(300);
    session.send({ type: 'press', seat: 0, action: 'dash', at: at + 300 });
    clock.run(150);
    clock.stall(200);
    clock.run(0);
    session.send({ type: 'press', seat: 1, action: 'dash', at: at + 480 });
    clock.run(100);
    expect(host.state.sets).toEqual([0, 1]);
  });

  test('starts its clock when the signal is shown', async () => {
    const { clock, host, session, untilSignal } = await open([null, 'hard'], { thrower: throwing([1, 2]) });
    untilSignal();
    clock.run(5000);
    expect(host.record.moves).toHaveLength(1);
    session.send({ type: 'shown', at: clock.now() });
    session.send({ type: 'press', seat: 0, action: 'dash', at: clock.now() + 150 });
    clock.run(220);
    expect(host.record.moves[1]).toEqual({ type: 'dash', seat: 0, ms: 150 });
  });

  test('keeps the faces of a paused volley, catches nobody, and signals again', async () => {
    const moves = FOUR_PLACED.split(' ').map(moveOf);
    const { clock, host, session, updates, signal } = await open([null, null], {
      moves,
      thrower: throwing([5, 6]),
    });
    signal();
    clock.run(1500);
    session.setPaused(true);
    clock.run(60_000);
    session.setPaused(false);
    signal();
    expect(host.state.held.map((die) => die.face)).toEqual([5, 6]);
    expect(updates.filter((type) => type === 'signal')).toHaveLength(2);
  });

  test('pauses after three volleys in which people could have placed and none pressed', async () => {
    const { clock, updates, signal } = await open([null, 'idle']);
    const pausedAfter = [1, 2, 3].map(() => {
      signal();
      clock.run(2400);
      return updates.includes('paused');
    });
    expect(pausedAfter).toEqual([false, false, true]);
  });

  test('never pauses for a person who presses, however late', async () => {
    const thrower = () => ({ faces: [1, 1].map(() => 1 + ((host.record.moves.length / 2) % 6)), seconds: 1 });
    const { clock, host, session, updates, signal } = await open([null, 'honest:300'], {
      game: 'waste-war',
      thrower,
    });
    for (let race = 0; race < 5; race++) {
      signal();
      clock.run(800);
      session.send({ type: 'press', seat: 0, action: 'dash', at: clock.now() });
    }
    expect([host.state.lids[0].filter((die) => die?.seat === 1).length, updates.includes('paused')]).toEqual([
      5,
      false,
    ]);
  });

  test('shows the lid falling for no longer than the volley stays open', async () => {
    const moves = FOUR_PLACED.split(' ').map(moveOf);
    const { clock, session, signal } = await open([null, null], { moves, thrower: throwing([5, 6]) });
    const at = signal() + 300;
    const downAt = [];
    session.subscribe((update) => update.type === 'slam' && downAt.push(clock.now() + update.ms - at));
    clock.run(300);
    session.send({ type: 'press', seat: 0, action: 'dash', at });
    clock.run(100);
    expect(downAt).toEqual([expect.closeTo(200, -1.2)]);
  });

  test('plays to its end also when it has paused for idle people', async () => {
    const { clock, host, session, updates, signal } = await open([null, 'idle', 'idle']);
    for (let volley = 0; volley < 3; volley++) signal();
    clock.run(2400);
    expect(updates.at(-1)).toBe('paused');
    session.finish();
    expect(host.outcome).not.toBeNull();
  });

  test('plays to its end on one command when only bots are left', async () => {
    const { clock, host, session } = await open(['easy', 'hard', 'normal']);
    clock.run(4000);
    session.finish();
    expect(host.outcome).not.toBeNull();
  });
});
