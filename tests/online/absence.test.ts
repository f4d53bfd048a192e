import { expect, test } from 'vitest';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { HEARTBEAT_MS, LIMITS } from '../../src/net/limits';
import { SeatTimers } from '../../src/server/match/seat-timers';
import { play, sessionOf } from './people';
import { virtualRoom } from './virtual';

const absences = (client) => client.state.getState().status.absences;
const tokenOf = (client) => client.state.getState().token;
const movesBy = (room, seat) => room.record().moves.filter((move) => move.seat === seat).length;

/** Ann plays. Ben has the match on screen, and does nothing unless the test makes him. */
async function startMatch(game = 'classic', options = { startingDice: 60 }, benIdentity = {}) {
  const room = virtualRoom();
  const [ann, ben] = [await room.join('Ann'), await room.join('Ben', benIdentity)];
  await room.start(ann, game, options);
  const annPlays = play(ann, room.clock);
  sessionOf(ben).subscribe(() => {});
  await room.clock.pass(5000);
  return { room, ann, ben, annPlays };
}

test('a bot takes a dropped seat after the wait, and its token gets it back', async () => {
  const { room, ann, ben } = await startMatch();
  ben.close();
  await room.clock.pass(LIMITS.takeoverMs - 100);
  expect([movesBy(room, 1), absences(ann)]).toEqual([0, [{ seat: 1, why: 'dropped' }]]);
  await room.clock.pass(10_000);
  expect(movesBy(room, 1)).toBeGreaterThan(1);
  expect(absences(ann)).toEqual([{ seat: 1, why: 'away' }]);

  const back = await room.join('Anyone', { token: tokenOf(ben) });
  expect(sessionOf(back).seats).toEqual([1]);
  sessionOf(back).subscribe(() => {});
  await room.clock.pass(0);
  const before = movesBy(room, 1);
  await room.clock.pass(20_000);
  expect([movesBy(room, 1), absences(ann)]).toEqual([before, []]);
});

test('whoever comes back while the match waits for others can throw at once', async () => {
  const { room, ann, ben, annPlays } = await startMatch();
  ben.close();
  await room.clock.pass(LIMITS.takeoverMs + 5000);
  await room.clock.pass(10_000, () => room.record().moves.at(-1).seat === 1);
  await room.clock.pass(10_000, () => room.record().moves.at(-1).seat === 0);
  annPlays.stop();
  ann.close();
  await room.clock.pass(3000);

  const back = await room.join('Ben', { token: tokenOf(ben) });
  sessionOf(back).subscribe(() => {});
  const after = room.record().moves.length;
  await room.send(back, { type: 'throw', after });
  expect(room.record().moves.slice(after)).toMatchObject([{ seat: 1 }]);
});

test.each([
  ['signal', 'hold', 'signal'],
  ['scramble', 'countdown', 'scramble'],
])(
  'whoever comes back in the middle of a %s race plays the next one themselves',
  async (style, before, start) => {
    const { room, ann, ben, annPlays } = await startMatch('dump-and-dash', { pace: 'relaxed', style });
    const until = (type) => {
      const from = annPlays.heard.length;
      return room.clock.pass(20_000, () => annPlays.heard.slice(from).some((update) => update.type === type));
    };
    await until(before);
    ben.close();
    await until(start);
    const back = await room.join('Ben', { token: tokenOf(ben) });
    sessionOf(back).subscribe(() => {});
    await until(style === 'signal' ? 'hold' : start);
    await room.clock.pass(10);
    expect(absences(ann)).toEqual([]);
  },
);

test('the same name with a wrong token, or none, only watches', async () => {
  const { room, ben } = await startMatch();
  ben.close();
  for (const token of [undefined, '', 'f'.repeat(32)]) {
    const stranger = await room.join('Ben', { token, takeOver: true });
    expect(sessionOf(stranger).seats).toEqual([]);
    expect((await room.send(stranger, { type: 'throw', after: 1 })).refusal.code).toBe('spectating');
  }
});

test('a second tab sits beside the first, unless it takes over', async () => {
  const { room, ben } = await startMatch();
  expect((await room.join('Ben', { token: tokenOf(ben) })).state.getState().you).toBe(3);
  expect((await room.join('Ben', { token: tokenOf(ben), takeOver: true })).state.getState().you).toBe(2);
  expect(describeTrouble(ben.state.getState().ended)).toMatch(/another tab/);
});

test.each(['classic', 'dino-dump'])(
  'in %s, a bot plays for someone who lets the time run out',
  async (game) => {
    const { room, ann, ben, annPlays } = await startMatch(game, { swapping: true });
    expect(ann.state.getState().status.turns.map(({ seat }) => seat)).toEqual([1]);
    await room.clock.pass(LIMITS.turnMs + 2000);
    expect(absences(ben)).toEqual([{ seat: 1, why: 'idle' }]);
    await room.clock.pass(3_000_000, () => ann.state.getState().match.over);
    expect((await annPlays.done).outcome.winners).toHaveLength(1);
  },
);

test('coming back only to stall again costs the seat in the end', async () => {
  const { room, ben } = await startMatch();
  for (let times = 0; times < LIMITS.maxTimeOuts; times++) {
    expect((await room.send(ben, { type: 'back' })).status.absences).toEqual([]);
    await room.clock.pass(LIMITS.turnMs + 5000);
  }
  expect((await room.send(ben, { type: 'back' })).status.absences).toEqual([{ seat: 1, why: 'left' }]);
});

test('dropping and coming back wins no time', async () => {
  const { room, ben } = await startMatch();
  let client = ben;
  for (let times = 0; times < 5; times++) {
    client.close();
    await room.clock.pass(LIMITS.turnMs / 5);
    client = await room.join('Ben', { token: tokenOf(ben) });
    sessionOf(client).subscribe(() => {});
    await room.clock.pass(0);
  }
  expect(movesBy(room, 1)).toBeGreaterThan(0);
});

test('moves that keep the turn, such as swaps, extend it only so far', () => {
  const timers = new SeatTimers([0], () => 'showing', LIMITS);
  let now = 0;
  for (; !timers.needsBot(0) && now < 100 * LIMITS.turnMs; now += 1000) {
    timers.timeTurns([0], true, now);
    timers.expireOverdue(now);
  }
  expect(now).toBe(3 * LIMITS.turnMs + 1000);
});

test('the match goes on when the host leaves', async () => {
  const { room, ann, ben } = await startMatch('classic', { startingDice: 4 });
  ann.leave();
  const benPlays = play(ben, room.clock);
  await room.clock.pass(120_000);
  expect((await benPlays.done).outcome).not.toBeNull();
  expect(ben.state.getState().room).toMatchObject({ host: 2, players: null });
});

test('a race stands still while nobody is there', async () => {
  const { room, ann, ben } = await startMatch('dump-and-dash');
  for (const client of [ann, ben]) client.close();
  await room.clock.pass(0);
  const { length } = room.record().moves;
  await room.clock.pass(LIMITS.emptyRoomMs / 2);
  expect(room.record().moves).toHaveLength(length);
  play(await room.join('Ann', { token: tokenOf(ann) }), room.clock);
  await room.clock.pass(LIMITS.loadingMs + 10_000);
  expect(room.record().moves.length).toBeGreaterThan(length);
});

test('a page that shows no signal gets a bot, until it shows one', async () => {
  const { room, ann, ben } = await startMatch('dump-and-dash');
  await room.clock.pass(15_000);
  expect(absences(ann)).toEqual([{ seat: 1, why: 'idle' }]);
  play(ben, room.clock);
  await room.clock.pass(15_000);
  expect(absences(ann)).toEqual([]);
});

test('a throw meant for the roll-off never counts for the turn after it', async () => {
  const { room, ben } = await startMatch();
  const { length } = room.record().moves;
  await room.send(ben, { type: 'throw', after: length - 1 });
  expect(room.record().moves).toHaveLength(length);
  await room.send(ben, { type: 'throw', after: length });
  expect(room.record().moves).toHaveLength(length + 1);
});

test('a page notices a dead connection, and comes back by itself', async () => {
  let connections = 0;
  let dead = false;
  const through = (connect) => (code, identity, events) => {
    const isFirst = ++connections === 1;
    return connect(code, identity, {
      ...events,
      onMessage: (message) => !(dead && isFirst) && events.onMessage(message),
    });
  };
  const { room, ben } = await startMatch('classic', {}, { through });
  const { match: feed } = ben.state.getState();
  dead = true;
  await room.clock.pass(5 * HEARTBEAT_MS);
  expect(connections).toBe(2);
  expect(ben.state.getState()).toMatchObject({ you: 2, connected: true, status: { absences: [] } });
  expect(ben.state.getState().match).toBe(feed);
});
