import { describe, expect, test } from 'vitest';
import { countFaces } from '../../src/games/dice/statistics';
import { newRecord } from '../../src/match/record';
import { joinSamples, statisticsOf } from '../../src/storage/statistics';
import { timeLeft } from '../../src/ui/Sticker';
import { moveOf } from '../dice/play';
import { seatsFor } from '../match/matches';
import { browser } from './browser';

function recordOf(game, words, options = { firstSeat: 0, startingDice: 1 }) {
  return {
    ...newRecord({ game, seats: seatsFor([null, 'easy']), options }),
    moves: words.split(' ').filter(Boolean).map(moveOf),
  };
}

describe('settings', () => {
  test("two tabs keep each other's changes", () => {
    const { tab } = browser();
    const [first, second] = [tab(), tab()];
    first.settings.change({ volume: 0.1 });
    second.settings.change({ muted: true });
    expect(tab().settings.store.getState()).toMatchObject({ volume: 0.1, muted: true });
  });

  test.each(['{"vol', '{"version":2}', '{"version":1,"controls":[]}'])(
    '%s is kept once, however often it is met',
    async (text) => {
      const { tab } = browser({ settings: text });
      tab();
      tab().settings.change({ muted: true });
      expect((await tab().matches.all()).unreadable).toMatchObject([{ text }]);
    },
  );

  test('with storage full, changes hold for the visit', () => {
    const { tab, state } = browser({ settings: '{"version":1,"volume":0.5}' });
    const { settings, store } = tab();
    state.full = true;
    settings.change({ volume: 0.1 });
    settings.change({ muted: true });
    expect([settings.store.getState(), store.failure.getState()]).toMatchObject([
      { volume: 0.1, muted: true },
      'full',
    ]);
  });
});

describe('matches', () => {
  test('damaged data, and data from a newer version, is kept as it was, with the reason', async () => {
    const stored = {
      'match/a': '{"format":"dumpster-d',
      'match/b': JSON.stringify({ ...recordOf('classic', ''), version: 9 }),
      settings: '{"version":9}',
    };
    const { matches } = browser(stored).tab();
    for (const list of [await matches.recent(), await matches.all()]) {
      expect(list).toMatchObject({
        matches: [],
        unreadable: [
          { text: stored['match/a'], why: { fault: 'damaged' } },
          { text: stored['match/b'], why: { fault: 'newer' } },
          { text: stored.settings, why: 'kept' },
        ],
      });
    }
  });

  test('an imported match that is continued moves, and stays imported', async () => {
    const { matches } = browser().tab();
    await matches.add(recordOf('classic', ''), true);
    const slot = matches.openSlot(await matches.find((await matches.all()).matches[0].key));
    slot.save(recordOf('classic', ''));
    expect((await matches.all()).matches).toMatchObject([{ key: slot.key, imported: true }]);
  });

  test('a match that could not be archived can still be found, to be replayed', async () => {
    const { tab, state } = browser();
    const { matches } = tab();
    state.archiveFails = true;
    const key = await matches.add(recordOf('classic', '0:1'), true);
    expect(await matches.find(key)).toMatchObject({ imported: true, outcome: { winners: [1] } });
  });

  test('a match that was closed is not opened again by a late save', async () => {
    const { matches } = browser().tab();
    const slot = matches.openSlot();
    await slot.close(recordOf('classic', '0:1'));
    slot.save(recordOf('classic', '0:1'));
    expect((await matches.all()).matches).toMatchObject([{ open: false }]);
  });

  test('a continued match is not lost when it cannot be saved again', async () => {
    const { tab, state } = browser({ 'match/old': JSON.stringify(recordOf('classic', '')) });
    const { matches } = tab();
    const keys = async () => (await matches.all()).matches.map((match) => match.key);
    const slot = matches.openSlot({ key: 'match/old' });
    state.full = true;
    slot.save(recordOf('classic', ''));
    expect(await keys()).toEqual(['match/old']);
    state.full = false;
    slot.save(recordOf('classic', ''));
    expect(await keys()).toEqual([slot.key]);
  });

  test.each([false, true])(
    'a finished match is listed once, with the archive failing: %s',
    async (archiveFails) => {
      const { tab, state, items } = browser();
      state.archiveFails = archiveFails;
      const slot = tab().matches.openSlot();
      slot.save(recordOf('classic', '0:1'));
      expect((await tab().matches.recent()).matches).toMatchObject([{ open: true }]);
      await slot.close(recordOf('classic', '0:1'));
      expect((await tab().matches.all()).matches).toMatchObject([{ open: false, outcome: { winners: [1] } }]);
      expect(items.size).toBe(archiveFails ? 1 : 0);
    },
  );
});

test('statistics count wins, streaks, reactions, penalties and faces, but not imported matches', async () => {
  const { matches } = browser().tab();
  const lost = recordOf('classic', '0:6');
  const won = recordOf('classic', '1:2', { firstSeat: 1, startingDice: 1 });
  const raced = recordOf('dump-and-dash', 'v12 dash0 dash1 v34 dash0 dash1 v56 dash0 caught1', {
    startingDice: 4,
  });
  raced.moves = raced.moves.map((move, index) => ({ ...move, ms: 300 + index }));
  const wonAgain = { ...won, moves: [{ ...won.moves[0], throw: { seed: 1, gestures: [] } }] };
  // The first release could store one match twice.
  for (const record of [won, wonAgain, wonAgain, lost, raced]) await matches.openSlot().close(record);
  await matches.add(recordOf('classic', '0:5'), true);
  const players = statisticsOf((await matches.all()).matches, []).map((player) => {
    const { faces, reactionsMs, penalties } = joinSamples(player.samples.map(({ samples }) => samples));
    return { ...player, reactionsMs, faces: countFaces(faces), penalties: penalties.length };
  });
  expect(players).toMatchObject([
    {
      name: 'Seat 0',
      games: { classic: { played: 3, won: 2 }, 'dump-and-dash': { played: 1, won: 1 } },
      streak: 1,
      longestStreak: 2,
      reactionsMs: [301, 304, 307],
      faces: [1, 0, 1, 0, 1, 1],
    },
    { bot: true, penalties: 1, streak: 0, faces: [0, 3, 0, 1, 0, 1] },
  ]);
});

test("a sticker's time runs down", () => {
  expect(timeLeft(0, 0)).toBe('139,999,999 years and 365 days left');
  expect(timeLeft(0, 400 * 86_400_000)).toBe('139,999,998 years and 330 days left');
});
