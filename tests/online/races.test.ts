import { describe, expect, test } from 'vitest';
import { countWins } from '../../bench/load-duel';
import {
  createLagCompensation,
  JITTER,
  MAX_ALLOWANCE_MS,
} from '../../src/games/dice/driver/lag-compensation';
import { holdsFittingDie } from '../../src/games/dice/rules/position';
import { createInputWatermark } from '../../src/server/match/input-watermark';
import { duel } from './duel';
import { play, sessionOf } from './people';

test('a far player who is 5 ms quicker wins every race, and the photo finish says by how much', async () => {
  const { room, clients, playToEnd } = await duel([() => 10, () => 200]);
  const wins = [0, 0];
  const near = play(clients[0], room.clock, { reactionMs: () => 405, onUpdate: countWins(wins) });
  play(clients[1], room.clock, { reactionMs: () => 400 });
  await playToEnd();
  expect(wins[0]).toBe(0);
  expect(wins[1]).toBeGreaterThan(30);
  const photos = near.heard.filter(({ type }) => type === 'photo-finish');
  expect(photos.length).toBeGreaterThan(0);
  for (const photo of photos) expect(photo).toMatchObject({ winner: 1, byMs: 5 });
});

test("in a scramble, each press counts at the time that the player's own screen measured", async () => {
  const { room, clients, playToEnd } = await duel([() => 10, () => 100], 'scramble');
  play(clients[0], room.clock, { reactionMs: () => 405 });
  play(clients[1], room.clock, { reactionMs: () => 400, frameMs: () => 120 });
  await playToEnd();
  const presses = room.record().moves.filter(({ type }) => type === 'dash' || type === 'dump');
  expect(new Set(presses.map(({ seat, ms }) => `${seat}@${ms}`))).toEqual(new Set(['0@405', '1@400']));
});

describe('a page at 200 ms', () => {
  /** Ben's page does `act` when the first cue of a type reaches it. Gives what came of it for him. */
  async function firstRace(type, act) {
    const { room, clients } = await duel([() => 10, () => 100]);
    const [ann, ben] = clients;
    const { heard } = play(ann, room.clock);
    await room.clock.pass(500);
    const session = sessionOf(ben);
    let view;
    session.subscribe((update) => {
      view = update.view ?? view;
      const action = view.held[1] && holdsFittingDie(view, 1) ? 'dash' : 'dump';
      const claim = (ms) => ben.send({ type: 'press', race: 1, action, ms });
      if (update.type === 'signal') session.send({ type: 'shown', at: room.clock.now() });
      if (update.type === type) act({ clock: room.clock, session, action, claim });
    });
    await room.clock.pass(20_000, () => heard.filter((update) => update.type === 'countdown').length === 2);
    return {
      ms: room.record().moves.find((move) => move.seat === 1 && move.type !== 'caught')?.ms,
      fumbles: heard.filter((update) => update.type === 'fumble').map(({ reason }) => reason),
      refusal: ben.state.getState().refusal?.refusal,
    };
  }

  test('is believed when it is honest', async () => {
    const result = await firstRace('signal', ({ clock, claim }) => clock.after(333, () => claim(333)));
    expect(result).toEqual({ ms: 333, fumbles: [] });
  });

  test('gains only the room left for jitter by claiming to be quicker', async () => {
    const { ms } = await firstRace('signal', ({ clock, claim }) => clock.after(600, () => claim(110)));
    expect(ms).toBe(600 - JITTER.ms - 200 * JITTER.share);
  });

  test('is refused a time that has not passed yet', async () => {
    const result = await firstRace('signal', ({ claim }) => claim(300));
    expect(result).toEqual({
      fumbles: [],
      refusal: { ok: false, code: 'impossible-time', ms: expect.closeTo(300, 0) },
    });
  });

  test('is refused a reaction to a signal that was not given', async () => {
    expect((await firstRace('hold', ({ claim }) => claim(150))).refusal.code).toBe('impossible-time');
  });

  test('fumbles with a time that no person has', async () => {
    const result = await firstRace('signal', ({ clock, claim }) => clock.after(60, () => claim(60)));
    expect(result).toEqual({ fumbles: ['early'] });
  });

  test('fumbles by pressing before its signal', async () => {
    const result = await firstRace('hold', ({ clock, session, action }) =>
      clock.after(290, () => session.send({ type: 'press', seat: 1, action, at: clock.now() })),
    );
    expect(result).toEqual({ fumbles: ['early'] });
  });
});

function raceAt(inputWatermark) {
  const races = createLagCompensation(inputWatermark);
  races.observe({ type: 'hold' }, 0, []);
  races.observe({ type: 'signal' }, 500, []);
  races.shown(0, 1, 520);
  return races;
}

test('a page that is slow to report the signal keeps the others waiting only so long', () => {
  const races = raceAt(() => 2100);
  expect([races.drainedTo([0], 2100), races.drainedTo([0, 1], 2100)]).toEqual([
    2035,
    2100 - MAX_ALLOWANCE_MS,
  ]);
  races.shown(1, 1, 2000);
  expect(races.drainedTo([0, 1], 2100)).toBe(2100 - MAX_ALLOWANCE_MS);
  expect(races.timeOf(1, 1, 101, 2100)).toBe(2100 - MAX_ALLOWANCE_MS);
  expect(races.timeOf(1, 0, 101, 2100)).toBe('stale');
});

test("the server's own stall neither delays a press nor closes a race", () => {
  let now = 900;
  let beat;
  const races = raceAt(
    createInputWatermark({
      now: () => now,
      after: (_, call) => {
        beat = call;
      },
    }),
  );
  races.drainedTo([0], now);
  now = 4000;
  beat();
  expect(races.drainedTo([0], now)).toBeLessThan(900);
  expect(races.timeOf(0, 1, 420, now)).toBe(920);
  beat();
  expect(races.timeOf(0, 1, 420, now)).toBe(3935);
});
