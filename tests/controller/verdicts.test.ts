import { expect, test } from 'vitest';
import { createRaceController } from '../../src/games/dice/controller/race-controller';
import { raceDisplayOf } from '../../src/games/dice/controller/race-display';
import { createLocalSession } from '../../src/match/local-session';
import { createVirtualClock } from '../../src/match/virtual-clock';
import { seededRandom } from '../../src/physics/random';
import { moveOf } from '../dice/play';
import { FIVE_PLACED } from '../dice/races';
import { hostFor, landing } from '../match/matches';

/** Seat 0's phone, in a scramble whose two dice have just landed. */
async function phoneAtLanding(faces, before = '') {
  const clock = createVirtualClock();
  const host = await hostFor('dump-and-dash', [null, null], {
    moves: before.split(' ').filter(Boolean).map(moveOf),
    options: { style: 'scramble' },
    thrower: landing(faces, [600, 600]),
    waitsForDisplay: true,
  });
  const session = createLocalSession(host, clock);
  let receive;
  const match = {
    ...session,
    seats: [0],
    subscribe(listener) {
      receive = listener;
      return session.subscribe(listener);
    },
  };
  const bigScreen = { following: { getState: () => false } };
  const services = { clock, random: seededRandom(1), bigScreen, feedback() {}, announce() {} };
  const { model, press } = createRaceController(match, host.logic.rules, services);
  const shown = () => raceDisplayOf(model);
  const until = (holds) => {
    for (let ms = 0; ms < 20_000 && !holds(shown()); ms += 5) clock.run(5);
  };
  until(({ canPlay }) => canPlay);
  function play(seat, action, thenMs = 100) {
    if (seat === 0) press({ action }, clock.now());
    else session.send({ type: 'press', seat, action, at: clock.now() });
    clock.run(thenMs);
  }
  return { shown, play, until, receive };
}

test("a phone drops the last volley's verdict when the next die is thrown", async () => {
  const { shown, play, until } = await phoneAtLanding([3, 4]);
  play(0, 'dash');
  play(1, 'dash');
  until(({ headline }) => headline === 'Flick to throw');
  expect(shown().caption.text).toMatch(/^Your 3 is on the lid/);
  until(({ headline }) => headline === 'Watch your die');
  expect(shown().caption).toBeNull();
});

test('a phone tells of a photo finish, and of the margin for a slot that ended the volley', async () => {
  const { shown, play } = await phoneAtLanding([6, 6], FIVE_PLACED);
  play(1, 'dash', 40);
  play(0, 'dash');
  expect(shown().headline).toBe('Photo finish');
  expect(shown().caption.text).toMatch(/got the 6 first, by 40 ms\.$/);
});

test('a phone explains a wrong DUMP and its spill', async () => {
  const { shown, play } = await phoneAtLanding([3, 4]);
  play(0, 'dump');
  expect(shown().caption.text).toBe('Wrong DUMP! The 3 was free, and now your die is gone. Spill! −1');
});

test('a phone shows why a press was refused', async () => {
  const { shown, receive } = await phoneAtLanding([3, 4]);
  receive({ type: 'refused', seat: 0, refusal: { ok: false, code: 'not-your-throw' } });
  expect(shown().caption).toEqual({ text: 'It is not your throw.', tone: 'bad' });
});
