import { describe, expect, test } from 'vitest';
import { jittery } from '../../bench/load-duel';
import { ROUND_REPORT_MS } from '../../src/controller/big-screen-watch';
import { LIMITS } from '../../src/net/limits';
import { createServerClock } from '../../src/net/server-clock';
import { seededRandom } from '../../src/physics/random';
import { sessionOf, stateOf } from '../online/people';
import { virtualRoom } from '../online/virtual';
import { joinDevice, openController } from './devices';
import { raceAtBigScreen } from './race';

const pressesIn = (room) => room.record().moves.filter(({ type }) => type === 'dash' || type === 'dump');

describe("the server's clock", () => {
  function measured(oneWayMs) {
    const { clock } = virtualRoom();
    const page = { behind: 5000, now: () => clock.now() - page.behind, after: clock.after };
    const serverClock = createServerClock(page, (sent) =>
      clock.after(oneWayMs(), () => {
        const now = clock.now();
        clock.after(oneWayMs(), () => serverClock.receive({ sent, now }));
      }),
    );
    serverClock.start();
    return { clock, page, error: () => Math.abs(serverClock.offset - page.behind) };
  }

  test('is found to within 10 ms before the first race, on a jittery line of 80 ms each way', async () => {
    const errors = [];
    for (let seed = 1; seed <= 100; seed++) {
      const { clock, error } = measured(jittery(160, seededRandom(seed)));
      await clock.pass(2400);
      errors.push(error());
    }
    expect(errors.toSorted((a, b) => a - b)[94]).toBeLessThan(10);
  });

  test("is found again from one answer after the page's clock has stood still", async () => {
    const { clock, page, error } = measured(() => 20);
    await clock.pass(10_500);
    page.behind += 30_000;
    await clock.pass(1100);
    expect(error()).toBe(0);
  });
});

describe("a phone's press", () => {
  const steady = (...delays) => ({ lines: () => delays.map((ms) => () => ms), drawMs: () => 70 });

  test("counts from the big screen's picture", async () => {
    const style = 'signal';
    const { room } = await raceAtBigScreen({ ...steady(30, 5, 80), style, reactionMs: (seat) => 400 + seat });
    await room.clock.pass(20_000);
    expect(pressesIn(room).length).toBeGreaterThan(5);
    for (const { seat, ms } of pressesIn(room)) expect(Math.abs(ms - 400 - seat)).toBeLessThan(1);
  });

  test('counts the same when it is made before the phone has heard of the signal', async () => {
    const { room } = await raceAtBigScreen({ ...steady(1, 280), style: 'signal', reactionMs: () => 150 });
    await room.clock.pass(20_000);
    const times = pressesIn(room).flatMap(({ seat, ms }) => (seat === 1 ? [Math.round(ms)] : []));
    expect(new Set(times)).toEqual(new Set([150]));
  });

  test('is a fumble if it comes before the picture', async () => {
    const fumbles = [];
    const { room, controllers } = await raceAtBigScreen({
      ...steady(1, 5),
      style: 'signal',
      reactionMs: () => 900,
      onUpdate(update) {
        if (update.type === 'fumble') fumbles.push(update);
        if (update.type === 'signal')
          room.clock.after(40, () => controllers[0].press({ action: 'dash' }, controllers[0].now()));
      },
    });
    await room.clock.pass(10_000, () => controllers[0].shown().locked);
    expect(fumbles).toMatchObject([{ seat: 1, reason: 'early' }]);
    expect([controllers[0].shown().caption.text, controllers[0].felt]).toEqual([
      'Too early! Wait for GO.',
      ['press', 'bad'],
    ]);
    await room.clock.pass(450);
    expect(controllers[0].shown().locked).toBe(false);
  });
});

describe('a big screen', () => {
  async function party(game, options) {
    const [room, random] = [virtualRoom(), seededRandom(1)];
    const screen = await joinDevice(room, 'Screen', '3d', random);
    await room.send(screen.client, { type: 'sit', seated: false });
    const phone = await joinDevice(room, 'Phone', 'controller', random);
    await room.start(screen.client, game, options);
    await room.clock.pass(10);
    return { room, screen, phone };
  }

  test('is waited for at the start, but not for ever', async () => {
    const { room, phone } = await party('waste-war');
    openController(phone);
    await room.clock.pass(LIMITS.loadingMs - 100);
    expect(stateOf(phone.client).status.held).toBe(true);
    await room.clock.pass(200);
    expect(stateOf(phone.client).status.held).toBe(false);
  });

  test('that shows no signal is replaced by the plain table, until it shows one', async () => {
    const { room, screen, phone } = await party('dump-and-dash', { style: 'signal' });
    const { bigScreen, shown } = openController(phone);
    const session = sessionOf(screen.client);
    let frozen = true;
    let signals = 0;
    session.subscribe(({ type }) => {
      if (type !== 'signal') return;
      signals += 1;
      if (!frozen) session.send({ type: 'shown', at: screen.clock.now() });
    });
    await room.clock.pass(20_000, () => signals === 1);
    await room.clock.pass(ROUND_REPORT_MS - 50);
    expect([bigScreen.following.getState(), shown().phase]).toEqual([true, 'hold']);
    await room.clock.pass(100);
    expect([bigScreen.following.getState(), shown().phase]).toEqual([false, 'race']);
    frozen = false;
    await room.clock.pass(20_000, () => signals === 2);
    await room.clock.pass(50);
    expect(bigScreen.following.getState()).toBe(true);
  });

  test('is the only page whose reports reach the phones, and any 3D page can become it', async () => {
    const { room, phone } = await party('classic');
    const other = await joinDevice(room, 'Other', '3d', seededRandom(2));
    const heard = [];
    phone.client.bigScreen.subscribe(({ moves }) => heard.push(moves));
    await room.send(other.client, { type: 'displayed-moves', match: 1, moves: 1 });
    await room.send(other.client, { type: 'big-screen' });
    await room.send(other.client, { type: 'displayed-moves', match: 1, moves: 2 });
    expect(heard).toEqual([2]);
    expect((await room.send(phone.client, { type: 'big-screen' })).refusal.code).toBe('not-3d');
  });

  test('shows a throw before any phone does', async () => {
    const { room, screen, phone } = await party('classic');
    const { throwDie, shown } = openController(phone);
    sessionOf(screen.client).subscribe(() => {});
    await room.clock.pass(10);
    throwDie({ heading: 0.25, strength: 1, curve: 0 });
    await room.clock.pass(900);
    expect(room.record().moves).toMatchObject([{ type: 'roll-off' }]);
    expect(shown()).toMatchObject({ hand: null, caption: null, dice: [{ face: null }, { face: null }] });
    stateOf(screen.client).match.reportMoves();
    await room.clock.pass(60);
    expect(shown().caption.text).toMatch(/highest|tie/);
  });
});
