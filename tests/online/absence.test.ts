import { expect, test } from 'vitest';
import { LIMITS, PULSE_MS } from '../../src/net/limits';
import { Attendance } from '../../src/server/attendance';
import { play } from './people';
import { virtualRoom } from './virtual';

const absences = (visit) => visit.state.getState().table.absences;
const tokenOf = (visit) => visit.state.getState().token;
const movesBy = (room, seat) => room.record().moves.filter((move) => move.seat === seat).length;

/** Ann plays. Ben has the table open, and does nothing unless the test makes him. */
async function match(game = 'classic', options = { startingDice: 60 }, benVisitor = {}) {
  const room = virtualRoom();
  const [ann, ben] = [await room.join('Ann'), await room.join('Ben', benVisitor)];
  await room.start(ann, game, options);
  const annPlays = play(ann, room.clock);
  ben.state.getState().session.subscribe(() => {});
  await room.clock.pass(5000);
  return { room, ann, ben, annPlays };
}

test('a bot takes a dropped seat after the wait, and its token gets it back', async () => {
  const { room, ann, ben } = await match();
  ben.close();
  await room.clock.pass(LIMITS.awayMs - 100);
  expect([movesBy(room, 1), absences(ann)]).toEqual([0, [{ seat: 1, why: 'dropped' }]]);
  await room.clock.pass(10_000);
  expect(movesBy(room, 1)).toBeGreaterThan(1);
  expect(absences(ann)).toEqual([{ seat: 1, why: 'away' }]);

  const back = await room.join('Anyone', { token: tokenOf(ben) });
  expect(back.state.getState().session.seats).toEqual([1]);
  back.state.getState().session.subscribe(() => {});
  await room.clock.pass(0);
  const before = movesBy(room, 1);
  await room.clock.pass(20_000);
  expect([movesBy(room, 1), absences(ann)]).toEqual([before, []]);
});

test('whoever comes back while the table waits for others can throw at once', async () => {
  const { room, ann, ben, annPlays } = await match();
  ben.close();
  await room.clock.pass(LIMITS.awayMs + 5000);
  await room.clock.pass(10_000, () => room.record().moves.at(-1).seat === 1);
  await room.clock.pass(10_000, () => room.record().moves.at(-1).seat === 0);
  annPlays.stop();
  ann.close();
  await room.clock.pass(3000);

  const back = await room.join('Ben', { token: tokenOf(ben) });
  back.state.getState().session.subscribe(() => {});
  const after = room.record().moves.length;
  await room.say(back, { type: 'throw', after });
  expect(room.record().moves.slice(after)).toMatchObject([{ seat: 1 }]);
});

test('whoever comes back after a signal plays the next race themselves', async () => {
  const { room, ann, ben, annPlays } = await match('dump-and-dash', { pace: 'relaxed' });
  const until = (type) => {
    const from = annPlays.heard.length;
    return room.clock.pass(20_000, () => annPlays.heard.slice(from).some((update) => update.type === type));
  };
  await until('hold');
  ben.close();
  await until('signal');
  const back = await room.join('Ben', { token: tokenOf(ben) });
  back.state.getState().session.subscribe(() => {});
  await until('hold');
  await room.clock.pass(10);
  expect(absences(ann)).toEqual([]);
});

test('the same name with a wrong token, or none, only watches', async () => {
  const { room, ben } = await match();
  ben.close();
  for (const token of [undefined, '', 'f'.repeat(32)]) {
    const stranger = await room.join('Ben', { token, takeOver: true });
    expect(stranger.state.getState().session.seats).toEqual([]);
    expect((await room.say(stranger, { type: 'throw', after: 1 })).refusal.message).toMatch(/watching/);
  }
});

test('a second tab sits beside the first, unless it takes over', async () => {
  const { room, ben } = await match();
  expect((await room.join('Ben', { token: tokenOf(ben) })).state.getState().you).toBe(3);
  expect((await room.join('Ben', { token: tokenOf(ben), takeOver: true })).state.getState().you).toBe(2);
  expect(ben.state.getState().ended).toMatch(/another tab/);
});

test.each(['classic', 'dino-dump'])(
  'in %s, a bot plays for someone who lets the time run out',
  async (game) => {
    const { room, ann, ben, annPlays } = await match(game, { swapping: true });
    expect(ann.state.getState().table.turns.map(({ seat }) => seat)).toEqual([1]);
    await room.clock.pass(LIMITS.turnMs + 2000);
    expect(absences(ben)).toEqual([{ seat: 1, why: 'idle' }]);
    await room.clock.pass(3_000_000, () => ann.state.getState().session.over);
    expect((await annPlays.done).outcome.winners).toHaveLength(1);
  },
);

test('coming back only to stall again costs the seat in the end', async () => {
  const { room, ben } = await match();
  for (let times = 0; times < LIMITS.timeOuts; times++) {
    expect((await room.say(ben, { type: 'back' })).table.absences).toEqual([]);
    await room.clock.pass(LIMITS.turnMs + 5000);
  }
  expect((await room.say(ben, { type: 'back' })).table.absences).toEqual([{ seat: 1, why: 'left' }]);
});

test('dropping and coming back wins no time', async () => {
  const { room, ben } = await match();
  let visit = ben;
  for (let times = 0; times < 5; times++) {
    visit.close();
    await room.clock.pass(LIMITS.turnMs / 5);
    visit = await room.join('Ben', { token: tokenOf(ben) });
    visit.state.getState().session.subscribe(() => {});
    await room.clock.pass(0);
  }
  expect(movesBy(room, 1)).toBeGreaterThan(0);
});

test('moves that keep the turn, such as swaps, put its end off only so far', () => {
  const attendance = new Attendance([0], LIMITS);
  attendance.mark(0, null, ['dropped']);
  let now = 0;
  for (; !attendance.needsBot(0) && now < 100 * LIMITS.turnMs; now += 1000) {
    attendance.timeTurns([0], true, now);
    attendance.review(now);
  }
  expect(now).toBe(3 * LIMITS.turnMs + 1000);
});

test('the match goes on when the host leaves', async () => {
  const { room, ann, ben } = await match('classic', { startingDice: 4 });
  ann.leave();
  const benPlays = play(ben, room.clock);
  await room.clock.pass(120_000);
  expect((await benPlays.done).outcome).not.toBeNull();
  expect(ben.state.getState().room).toMatchObject({ host: 2, players: null });
});

test('a race stands still while nobody is there', async () => {
  const { room, ann, ben } = await match('dump-and-dash');
  for (const visit of [ann, ben]) visit.close();
  await room.clock.pass(0);
  const { length } = room.record().moves;
  await room.clock.pass(LIMITS.emptyRoomMs / 2);
  expect(room.record().moves).toHaveLength(length);
  play(await room.join('Ann', { token: tokenOf(ann) }), room.clock);
  await room.clock.pass(LIMITS.loadingMs + 10_000);
  expect(room.record().moves.length).toBeGreaterThan(length);
});

test('a page that shows no signal gets a bot, until it shows one', async () => {
  const { room, ann, ben } = await match('dump-and-dash');
  await room.clock.pass(15_000);
  expect(absences(ann)).toEqual([{ seat: 1, why: 'idle' }]);
  play(ben, room.clock);
  await room.clock.pass(15_000);
  expect(absences(ann)).toEqual([]);
});

test('a throw meant for the roll-off never counts for the turn after it', async () => {
  const { room, ben } = await match();
  const { length } = room.record().moves;
  await room.say(ben, { type: 'throw', after: length - 1 });
  expect(room.record().moves).toHaveLength(length);
  await room.say(ben, { type: 'throw', after: length });
  expect(room.record().moves).toHaveLength(length + 1);
});

test('a page notices a line that has gone dead, and comes back by itself', async () => {
  let lines = 0;
  let dead = false;
  const through = (dial) => (code, visitor, events) => {
    const isFirst = ++lines === 1;
    return dial(code, visitor, {
      ...events,
      onReport: (report) => !(dead && isFirst) && events.onReport(report),
    });
  };
  const { room, ben } = await match('classic', {}, { through });
  const { session } = ben.state.getState();
  dead = true;
  await room.clock.pass(5 * PULSE_MS);
  expect(lines).toBe(2);
  expect(ben.state.getState()).toMatchObject({ you: 2, connected: true, table: { absences: [] } });
  expect(ben.state.getState().session).toBe(session);
});
