import { expect, test } from 'vitest';
import { createPractice } from '../../src/games/dice/driver/practice';
import { seatsFor } from '../match/matches';
import { RULES } from './play';
import { present, quietServices } from './presenters';

/** What each lesson asks for: presses, so many ms after the learner's clock starts. */
const ASKED = {
  landing: { dash: 700 },
  dash: { dash: 700 },
  dump: { dump: 700 },
  beaten: { dash: 700 },
  spill: { dash: 700, dump: 1400 },
  'wrong-dump': { dump: 700 },
  lid: { dump: 700 },
  tie: { dash: 500 },
};

/** Makes up to `attempts` attempts, and lists each as its lesson and how it ended. */
function practise(game, options, asked, attempts = 10) {
  const services = quietServices();
  const { clock, random } = services;
  const practice = createPractice(
    RULES[game],
    { game, seats: seatsFor([null, 'easy']), options },
    clock,
    random,
  );
  const presenter = present(practice.session, services);
  const log = [];
  while (practice.state.getState().lesson && log.length < attempts) {
    const { lesson } = practice.state.getState();
    let planned = false;
    practice.start();
    for (
      const until = clock.now() + 30_000;
      practice.state.getState().status === 'playing' && clock.now() < until;
    ) {
      clock.run(10);
      presenter.frame();
      if (planned || presenter.timeLeft(0) === null) continue;
      planned = true;
      for (const [action, ms] of Object.entries(asked[lesson] ?? {}))
        clock.after(ms, () => presenter.press(0, { action }, clock.now()));
    }
    const { status } = practice.state.getState();
    log.push(status === 'ready' ? lesson : `${lesson}:${status}`);
  }
  return log.join(' ');
}

test.each([
  ['dump-and-dash', { style: 'scramble' }, 'landing dash dump beaten spill wrong-dump lid caught'],
  ['dump-and-dash', { style: 'signal' }, 'dash dump beaten lid caught'],
  ['waste-war', {}, 'highest tie not-tied'],
])('a learner of %s %j who does as asked passes each lesson at once', (game, options, lessons) => {
  expect(practise(game, options, ASKED)).toBe(lessons);
});

test('a warm-up is three volleys after one press, whatever the learner does', () => {
  const { clock, random } = quietServices();
  const setup = { game: 'dump-and-dash', seats: seatsFor([null, 'easy']), options: { style: 'scramble' } };
  const practice = createPractice(RULES['dump-and-dash'], setup, clock, random, true);
  const thrown = [];
  practice.session.subscribe(({ type }) => {
    if (type !== 'scramble') return;
    thrown.push(practice.state.getState().lesson);
    practice.session.send({ type: 'shown', at: clock.now() });
  });
  practice.start();
  clock.run(60_000);
  expect([thrown, practice.state.getState().lesson]).toEqual([['landing', 'dump', 'choose'], null]);
});

test('a lesson that is not passed is offered again', () => {
  expect(practise('dump-and-dash', { style: 'scramble' }, { landing: { dump: 700 } }, 2)).toBe(
    'landing:retry landing:retry',
  );
});
