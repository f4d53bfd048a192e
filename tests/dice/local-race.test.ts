import { describe, expect, test } from 'vitest';
import { createLocalSession } from '../../src/match/local-session';
import { createVirtualClock } from '../../src/match/virtual-clock';
import { hostFor, throwing } from '../match/matches';
import { moveOf } from './play';
import { FOUR_PLACED } from './races';

describe('a local race', () => {
  async function open(bots, { game = 'dump-and-dash', ...hostOptions } = {}) {
    const clock = createVirtualClock();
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

  test.each([0, 100])('keeps a fumble that came %i ms before a pause', async (gapMs) => {
    const { clock, host, session, signal } = await open([null, 'idle'], { thrower: throwing([1, 2]) });
    const press = (action) => {
      clock.run(300);
      session.send({ type: 'press', seat: 0, action, at: clock.now() });
    };
    signal();
    press('dump');
    clock.run(gapMs);
    session.setPaused(true);
    session.setPaused(false);
    signal();
    press('dash');
    clock.run(100);
    expect(host.record.moves[1]).toEqual({ type: 'dash', seat: 0, ms: 300, fumbled: [0] });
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
