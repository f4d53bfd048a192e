import { expect, test } from 'vitest';
import { dailySeed } from '../../src/games/dice/challenges/daily';
import { LADDER, rivalMatch } from '../../src/games/dice/challenges/ladder';
import { roundAgainst } from '../../src/games/dice/challenges/round-link';
import { speedRound } from '../../src/games/dice/challenges/speed-round';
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

const ANN = { name: 'Ann', colour: 'pink' };
const FRIENDS_ROUND = {
  name: 'Ben',
  colour: 'red',
  style: 'scramble',
  seed: 7,
  faces: [[1, 2, 3, 4]],
  presses: [],
};
const FIRST_MATCHES = {
  'a game': { game: 'dump-and-dash', seats: seatsFor([null, 'easy']), options: { style: 'scramble' } },
  'a speed round': speedRound(ANN, 'scramble'),
  'the Daily': speedRound(ANN, 'scramble', { daily: '2027-01-31', seed: dailySeed('2027-01-31') }),
  "a friend's round": roundAgainst(ANN, FRIENDS_ROUND),
  'the last rival': rivalMatch(ANN, LADDER.at(-1)),
};

test.each(
  Object.keys(FIRST_MATCHES).flatMap((match) => [null, 'dash', 'dump'].map((action) => [match, action])),
)('the warm-up for %s is three volleys in a row, when the learner presses %s', (match, action) => {
  const services = quietServices();
  const { clock, random } = services;
  const practice = createPractice(RULES['dump-and-dash'], FIRST_MATCHES[match], clock, random, true);
  const presenter = present(practice.session, services);
  const thrown = [];
  practice.start();
  while (practice.state.getState().lesson && clock.now() < 90_000) {
    clock.run(10);
    presenter.frame();
    const { lesson } = practice.state.getState();
    if (!lesson || thrown.includes(lesson) || presenter.timeLeft(0) === null) continue;
    thrown.push(lesson);
    if (action) clock.after(700, () => presenter.press(0, { action }, clock.now()));
  }
  expect([thrown, practice.state.getState().lesson]).toEqual([['landing', 'dump', 'choose'], null]);
});

test('a lesson that is not passed is offered again', () => {
  expect(practise('dump-and-dash', { style: 'scramble' }, { landing: { dump: 700 } }, 2)).toBe(
    'landing:retry landing:retry',
  );
});
