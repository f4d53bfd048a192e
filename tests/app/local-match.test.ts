/** Opens matches as the page does, on a clock and a storage that the test owns. Nothing is rendered. */
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { screens } from '../../src/app/current-screen';
import { importRecord } from '../../src/app/library/import-record';
import { matchToContinue, openMatch, openNewMatch } from '../../src/app/match/local-match';
import { matches } from '../../src/app/match-store';
import { navigate } from '../../src/app/navigation';
import { clock } from '../../src/app/services';
import { GAME_IDS } from '../../src/games/definitions';
import { throwOrSkip } from '../../src/games/dice/ui/throw-or-skip';
import { newRecord } from '../../src/match/record';
import { eveningScore } from '../../src/storage/browser';
import { moveOf } from '../dice/play';
import { finishedGame, seatsFor } from '../match/matches';

vi.mock('../../src/app/navigation', () => ({
  navigate: vi.fn(),
  relabelRoute() {},
  watchForNavigation: () => () => false,
}));
vi.mock('../../src/app/services', async () => {
  const services = (await import('../dice/presenters')).quietServices();
  return { services, clock: services.clock, random: services.random };
});
vi.mock('../../src/app/match-store', async () => (await import('../storage/browser')).browser().tab());

beforeEach(async () => {
  screens.getState().current?.dispose();
  screens.setState({ current: null });
  eveningScore.change({ wins: {} });
  navigate.mockClear();
  for (const { key } of (await matches.all()).matches) await matches.remove(key);
});

const shown = () => screens.getState().current.overlay.props;
const outcome = () => shown().view.presenter.progress.getState().outcome;
const totalWins = () =>
  shown()
    .score.getState()
    .reduce((sum, wins) => sum + wins, 0);

function classic(bots, words = '', options = {}) {
  const record = newRecord({ game: 'classic', seats: seatsFor(bots), options: { firstSeat: 0, ...options } });
  return { ...record, moves: words.split(' ').filter(Boolean).map(moveOf) };
}

function save(record) {
  const slot = matches.openSlot();
  slot.save(record);
  return slot;
}

async function continueMatch() {
  await openMatch(matchToContinue((await matches.recent()).matches).key);
  return shown().view.presenter;
}

function playToResult() {
  const giveUpAt = clock.now() + 600_000;
  while (!outcome()) {
    expect(clock.now()).toBeLessThan(giveUpAt);
    shown().view.presenter.hand.release();
    clock.run(200);
  }
}

test.each(GAME_IDS)('Continue brings back the same game of %s', async (game) => {
  const { record } = await finishedGame(game);
  const seats = record.seats.map((seat, index) => ({ ...seat, bot: index === 0 ? undefined : seat.bot }));
  const begun = JSON.parse(JSON.stringify({ ...record, seats, moves: record.moves.slice(0, 9) }));
  save(begun);
  await continueMatch();
  expect(shown().session.record()).toMatchObject(begun);

  clock.run(10_000);
  const left = { record: structuredClone(shown().session.record()), view: shown().session.snapshot().view };
  await continueMatch();
  expect({ record: shown().session.record(), view: shown().session.snapshot().view }).toEqual(left);
  expect((await matches.all()).matches).toHaveLength(1);
});

test('Continue takes a match as it is now, not as it was when the menu opened', async () => {
  const otherTab = save(classic([null, null]));
  const offered = matchToContinue((await matches.recent()).matches);
  otherTab.save(classic([null, null], '0:1 1:2'));
  await openMatch(offered.key);
  expect(shown().session.record().moves).toHaveLength(2);
});

test('a match that is gone leads to the title', async () => {
  await openMatch('match/gone');
  expect([screens.getState().current, navigate.mock.calls]).toEqual([null, [[{ screen: 'title' }]]]);
});

test('a match that a second tab continues is no longer saved by the first', async () => {
  const otherTab = save(classic([null, null], '0:1'));
  const presenter = await continueMatch();
  otherTab.save(classic([null, null], '0:1 1:2 0:3'));
  clock.run(1000);
  presenter.hand.release();
  await otherTab.close(classic([null, null], '0:1 1:2 0:3'));
  expect((await matches.all()).matches).toHaveLength(1);
  expect((await matches.recent()).matches[0].checked.record.moves).toHaveLength(2);
});

test('after a set, a die of a won colour can be picked', async () => {
  save(classic([null, null], '0:1 1:2 0:3 1:4 0:5 1:6 0:1'));
  const presenter = await continueMatch();
  clock.run(1000);
  expect(presenter.hud.getState().view.supplies[1]).toEqual([3, 20]);
  presenter.chooseColour(0);
  presenter.hand.release();
  expect(shown().session.record().moves.at(-1)).toMatchObject({ seat: 1, colour: 0 });
});

test('once every person is out, one press jumps to the result', async () => {
  save(classic([null, 'easy', 'easy', 'easy', 'easy', 'easy'], '0:1', { startingDice: 1 }));
  const presenter = await continueMatch();
  expect(outcome()).toBeNull();
  throwOrSkip(presenter);
  expect(outcome().winners).toHaveLength(1);
});

test("the evening's score adds up over a rematch, and not when the last throw is seen again", async () => {
  await openNewMatch(classic([null, null], '', { startingDice: 1 }));
  playToResult();
  shown().view.presenter.highlight.replay();
  expect(outcome()).toBeNull();
  playToResult();
  expect(totalWins()).toBe(1);

  shown()
    .resultActions.find(({ label }) => label === 'Rematch')
    .run();
  await openNewMatch(navigate.mock.lastCall[0].setup);
  playToResult();
  expect(totalWins()).toBe(2);
});

test("the evening's score follows a player to another colour and seat, and two Sams are told apart", async () => {
  const [sam, other] = ['sam', 'other'].map((player) => ({ name: 'Sam', player }));
  const options = { firstSeat: 0, startingDice: 1 };
  await openNewMatch({
    game: 'classic',
    seats: [
      { ...other, colour: 'red' },
      { ...sam, colour: 'blue' },
    ],
    options,
  });
  playToResult();
  await openNewMatch({
    game: 'classic',
    seats: [
      { ...sam, colour: 'pink' },
      { ...other, colour: 'blue' },
    ],
    options,
  });
  expect(shown().score.getState()).toEqual([1, 0]);
  expect(shown().session.setup.seats.map(({ name }) => name)).toEqual(['Sam', 'Sam 2']);
});

test('a finished match that is opened again is neither saved nor counted twice', async () => {
  await openNewMatch(classic([null, null], '', { startingDice: 1 }));
  playToResult();
  await openMatch((await matches.all()).matches[0].key);
  playToResult();
  expect([totalWins(), (await matches.all()).matches.length]).toEqual([1, 1]);
});

test('a bad record is refused with its name and its cause, and a good one is saved and replayed', async () => {
  const text = readFileSync('tests/samples/record-v1/plain.json', 'utf8');
  expect(await importRecord(new File([text.replace(/"face": *3/, '"face": 7')], 'game.json'))).toMatch(
    /game\.json\W* was not imported\. Move 0: "face" must be a whole number from 1 to 6, not 7/,
  );
  expect(await importRecord(new File([text], 'game.json'))).toBeUndefined();
  const [saved, ...others] = (await matches.all()).matches;
  expect([saved.imported, others]).toEqual([true, []]);
  expect(navigate.mock.calls).toEqual([[{ screen: 'replay', key: saved.key }]]);
});
