import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';

import { applyEvent } from '../../src/games/dice/model/apply-event';
import { median } from '../../src/games/dice/statistics';
import { runUntilBlocked } from '../../src/match/host';
import { createReplaySession } from '../../src/match/replay-session';
import { topFace } from '../../src/physics/faces';
import { slotCentre } from '../../src/physics/measures';
import { shortName } from '../../src/presentation/names';
import { DICE_GAMES, finishedGame, hostFor } from '../match/matches';
import { openTable, present, quietServices } from './presenters';

const isOver = (presenter) => presenter.progress.getState().outcome !== null;
const poses = (presenter) => presenter.dice().map(({ position, rotation }) => [[...position], [...rotation]]);

/** Runs frames to the end of the match, checking that each die at rest in a slot shows that slot's face. */
function watch({ clock, presenter }, frameMs, onFrame) {
  let inSlots = 0;
  while (!isOver(presenter)) {
    expect(clock.now()).toBeLessThan(900_000);
    clock.run(frameMs);
    presenter.frame();
    onFrame?.();
    for (const { position, rotation } of presenter.dice()) {
      const slot = [0, 1, 2, 3, 4, 5].find((index) =>
        [0, 1].some((lid) =>
          slotCentre(lid, index).every((value, axis) => Math.abs(value - position[axis]) < 1e-6),
        ),
      );
      if (slot === undefined) continue;
      inSlots += 1;
      if (topFace(rotation).face !== slot + 1) throw new Error(`The wrong face is up in slot ${slot + 1}.`);
    }
  }
  return inSlots;
}

/** In seconds, with a person taking one for each throw. */
async function gameLengths(game, bots, games, options) {
  const lengths = [];
  for (let seed = 0; seed < games; seed++) {
    const { clock, presenter } = await openTable(game, bots, { seed, options });
    presenter.hud.subscribe(
      ({ hand }, before) => hand && !before.hand && clock.after(1000, presenter.hand.release),
    );
    presenter.hand.release();
    while (!isOver(presenter)) clock.run(200);
    lengths.push(clock.now() / 1000);
  }
  return lengths;
}

const GAMES_AND_STYLES = [...DICE_GAMES.map((game) => [game, undefined]), ['dump-and-dash', 'scramble']];

describe.each(GAMES_AND_STYLES)('%s (%s)', (game, style) => {
  const bots = new Array(GAMES[game].seats.default).fill('easy');

  test('no die ever jumps or snaps round, and the HUD ends on what the host has', async () => {
    const table = await openTable(game, bots, {
      seed: 3,
      options: { startingDice: game === 'bin-battle' ? 5 : 12, style },
    });
    let before = poses(table.presenter);
    const most = { move: 0, turn: 0 };
    const inSlots = watch(table, 4, () => {
      const now = poses(table.presenter);
      for (const [die, [position, rotation]] of now.entries()) {
        const alike = Math.abs(rotation.reduce((sum, part, index) => sum + part * before[die][1][index], 0));
        most.move = Math.max(
          most.move,
          Math.hypot(...position.map((part, axis) => part - before[die][0][axis])),
        );
        most.turn = Math.max(most.turn, 2 * Math.acos(Math.min(1, alike)));
      }
      before = now;
    });
    expect(inSlots).toBeGreaterThan(0);
    expect(most.move).toBeLessThan(0.6);
    expect(most.turn).toBeLessThan(0.45);
    expect(table.presenter.hud.getState().view).toEqual(table.host.state);
  });

  test("a move's events say all that it changes in the supplies, on the lids and in the bins", async () => {
    const host = await hostFor(
      game,
      bots.map(() => (GAMES[game].usesActionKeys ? 'waiter:700' : 'easy')),
      { options: { style } },
    );
    const dice = ({ supplies, held, lids, dumped, sets }) => ({ supplies, held, lids, dumped, sets });
    let view = host.state;
    runUntilBlocked(host, 0, (step) => {
      for (const { events, state } of step.events.filter(({ type }) => type === 'move')) {
        view = events.reduce(applyEvent, view);
        expect(dice(view)).toEqual(dice(state));
      }
    });
    expect(view.dumped.length).toBeGreaterThan(10);
  });

  test("the set-up's estimate is within a quarter of how long games take", async () => {
    const seats = bots.map((_, seat) => (seat === 0 && !GAMES[game].usesActionKeys ? null : 'normal'));
    const seconds = median(await gameLengths(game, seats, style ? 11 : 5, { style }));
    expect(Math.abs(seconds / GAMES[game].estimateSeconds(bots.length, { style }) - 1)).toBeLessThan(0.25);
  });

  test('a record with faces alone replays, and scrubs', async () => {
    const { logic, record, state } = await finishedGame(game, { options: { startingDice: 8, style } });
    const services = quietServices();
    const session = createReplaySession({ logic, record, options: record.options }, services.random);
    const presenter = present(session, services);
    for (const position of [session.length, 3, session.length - 1, 2]) session.seek(position);
    watch({ ...services, presenter }, 50, () => !presenter.progress.getState().busy && session.step());
    expect(presenter.hud.getState().view).toEqual(state);
    expect(presenter.dice()).toHaveLength(8 * bots.length);
  });
});

test('nothing gives the face away before the die rests, and it is then the face on top', async () => {
  const { clock, presenter, host, heard } = await openTable('classic', [null, null], {
    options: { firstSeat: 0 },
  });
  const seen = () => {
    const { view, seats, caption } = presenter.hud.getState();
    return JSON.stringify([view, seats, caption, heard.filter((sound) => sound !== 'impact')]);
  };
  for (let turn = 0; turn < 12; turn++) {
    clock.run(3000);
    presenter.hand.release();
    const { seat, face } = host.record.moves.at(-1);
    const { motion } = presenter.inPlay(seat);
    const atRelease = seen();
    clock.run(1);
    const die = presenter.inPlay(seat);
    while (seen() === atRelease) clock.run(1);
    presenter.frame();
    const atRest = { position: [], rotation: [] };
    motion.at(motion.endsAt, atRest);
    expect(die.position).toEqual(atRest.position.map((value) => expect.closeTo(value, 9)));
    expect([topFace(die.rotation).face, presenter.hud.getState().seats[seat].face]).toEqual([face, face]);
  }
});

test('a match looks the same at 60 and at 165 frames a second', async () => {
  const [slow, quick] = await Promise.all(
    [60, 165].map(async (rate) => {
      const { clock, presenter } = await openTable('classic', ['easy', 'easy'], { seed: 2 });
      for (let frame = 0; frame < rate * 20; frame++) {
        clock.run(1000 / rate);
        presenter.frame();
      }
      return poses(presenter).flat(2);
    }),
  );
  expect(Math.max(...slow.map((value, index) => Math.abs(value - quick[index])))).toBeLessThan(0.001);
});

test('a default game against one bot takes about two minutes, at a second a decision', async () => {
  const lengths = await gameLengths('classic', [null, 'normal'], 12);
  expect(median(lengths)).toBeLessThan(135);
  expect(Math.max(...lengths)).toBeLessThan(200);
});

test("a press skips to the person's next throw, and then no frames are needed", async () => {
  const { clock, presenter } = await openTable('bin-battle', [null, ...new Array(5).fill('easy')], {
    options: { firstSeat: 0 },
  });
  presenter.hand.release();
  clock.run(100);
  presenter.skip();
  clock.run(900);
  expect(presenter.hud.getState().hand).toEqual({ seat: 0, colour: 0 });
  clock.run(4000);
  expect(presenter.frame()).toBe(false);
});

test('sped-up bots take that much less time', async () => {
  const waits = [];
  for (const botSpeed of [1, 4]) {
    const { clock, presenter } = await openTable('bin-battle', new Array(6).fill('easy'), { botSpeed });
    while (presenter.hud.getState().view.dumped.length < 10) clock.run(20);
    waits.push(clock.now());
  }
  expect(waits[0] / waits[1]).toBeCloseTo(4, 1);
});

test('people who share a screen let go in turn, and the volley then goes at once', async () => {
  const { clock, presenter, host } = await openTable('dump-and-dash', [null, 'easy', null]);
  clock.run(500);
  const offered = [0, 1].map(() => {
    const { seat } = presenter.hud.getState().hand;
    presenter.hand.release({ heading: 0, strength: seat / 10, curve: 0 });
    return seat;
  });
  expect(offered).toEqual([0, 2]);
  expect(host.record.moves[0].throw.gestures).toMatchObject([{ strength: 0 }, {}, { strength: 0.2 }]);
});

test('a match ends on its finale, and the last throw can be seen again', async () => {
  const table = await openTable('classic', ['easy', 'easy'], { options: { startingDice: 3 } });
  const { clock, presenter, heard } = table;
  watch(table, 50);
  const throws = () => heard.filter((sound) => sound === 'throw').length;
  const before = throws();
  presenter.highlight.replay();
  expect(isOver(presenter)).toBe(false);
  watch(table, 50);
  clock.run(1200);
  presenter.frame();
  expect([throws() - before, presenter.scenery.finale]).toEqual([1, 1]);
});

test.each([
  ['x'.repeat(200), `${'x'.repeat(15)}…`],
  ['👨‍👩‍👧'.repeat(20), `${'👨‍👩‍👧'.repeat(15)}…`],
  ['a\u202eb\nc', 'abc'],
])('a name is cut between whole characters, and turns no text round: %#', (name, shown) => {
  expect(shortName(name)).toBe(shown);
});
