import { expect, test } from 'vitest';
import { describeTrouble } from '../../src/app/online/room/reason-text';
import { JoinFailed, JoinRefused } from '../../src/net/connection';
import { LIMITS } from '../../src/net/limits';
import { virtualRoom } from './virtual';

/** While `line.failure` is set, the page hears nothing, and each new connection fails with it. */
async function pageOnLine() {
  const line = { failure: null, sleptMs: 0 };
  const through = (connect) => async (code, identity, events) => {
    if (line.failure) throw line.failure;
    return connect(code, identity, {
      ...events,
      onMessage: (message) => line.failure || events.onMessage(message),
    });
  };
  const room = virtualRoom();
  const clock = { now: () => room.clock.now() + line.sleptMs, after: room.clock.after };
  const { state } = await room.join('Ann', { through, clock });
  return { line, pass: room.clock.pass, state: state.getState };
}

test('a dead line is noticed in 4 seconds, explained 4 later, and forgotten when it is back', async () => {
  const { line, pass, state } = await pageOnLine();
  line.failure = new JoinFailed({ code: 'unreachable' });
  await pass(4000);
  expect(state()).toMatchObject({ connected: false, outage: null });
  await pass(4000);
  expect(state().outage).toMatchObject({ reason: { code: 'unreachable' }, isSaved: false });
  line.failure = null;
  await pass(2000);
  expect(state()).toMatchObject({ connected: true, outage: null, ended: null, you: 1 });
});

test('a gap of two seconds is not taken for a dead line', async () => {
  const { line, pass, state } = await pageOnLine();
  line.failure = new JoinFailed({ code: 'unreachable' });
  await pass(2000);
  line.failure = null;
  await pass(10_000, () => !state().connected);
  expect(state().connected).toBe(true);
});

test('a phone that wakes after an hour, before its Wi-Fi does, still gets back in', async () => {
  const { line, pass, state } = await pageOnLine();
  line.failure = new JoinFailed({ code: 'unreachable' });
  await pass(5000);
  line.sleptMs = 3_600_000;
  await pass(4000);
  line.failure = null;
  await pass(2000);
  expect(state()).toMatchObject({ connected: true, ended: null, you: 1 });
});

test.each([
  [new JoinRefused({ code: 'no-room', room: 'BCDF2345' }), 'room-gone', /closed while you were disconnected/],
  [new JoinRefused({ code: 'page-too-old' }), 'page-too-old', /older than the server/],
  [new JoinFailed({ code: 'no-answer' }), 'gave-up', /not been reached for 10 minutes/],
])('a page that is told %s ends with %s', async (failure, code, text) => {
  const { line, pass, state } = await pageOnLine();
  line.failure = failure;
  await pass(LIMITS.emptyRoomMs + 10_000, () => state().ended);
  expect(state().ended).toEqual({ code });
  expect(describeTrouble(state().ended)).toMatch(text);
});
