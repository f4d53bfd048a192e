import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/definitions';
import { chooseMove } from '../../src/games/dino-dump/bots/bots';
import { dinoDumpLogic as logic } from '../../src/games/dino-dump/logic';
import { movesFor } from '../../src/games/dino-dump/rules/plays';
import { dinoRules } from '../../src/games/dino-dump/rules/rules';
import { createHost, runUntilBlocked } from '../../src/match/host';
import { updateFor } from '../../src/match/host-events';
import { readRecordValue } from '../../src/match/read-record';
import { check } from '../../src/match/schema';
import { simulate } from '../../src/match/simulate';
import { seededRandom } from '../../src/physics/random';
import { recordFor } from './games';
import { play, position } from './position';

const TICK = { type: 'tick' };

function hostFor(bots, options, { seed = 1, paced = false } = {}) {
  return createHost(logic, recordFor(bots, options), {
    random: seededRandom(seed),
    pacesBots: paced,
  });
}

const run = (bots, games, options) => simulate(logic, { game: 'dino-dump', bots, games, seed: 1, options });

function choice(level, state) {
  const slices = chooseMove(level, dinoRules.view(state, [0]), 0, seededRandom(1));
  for (let count = 1; ; count++) {
    const { done, value } = slices.next();
    if (done) return { move: value, count };
  }
}

describe('the bots', () => {
  test.each([2, 3, 4, 5, 6])('every game at %i seats ends, under every rule', (seats) => {
    const bots = ['normal', 'easy', 'normal', 'normal', 'easy', 'normal'].slice(0, seats);
    const everything = { runs: true, swapping: true, freePickUp: true };
    expect([
      run(bots, 40),
      run(bots, 40, everything),
      run(bots.with(1, 'hard'), 1, everything),
    ]).toMatchObject(Array(3).fill({ unfinished: 0 }));
  });

  test('normal lays all of its lowest number that fits, and keeps its power card', () => {
    const state = position(['r2 r5 g5 r7 burn', 'y1'], { pile: 'b4' });
    expect(choice('normal', state).move).toEqual(play('r5 g5'));
  });

  test('hard, thinking in slices, blocks a last card that it saw picked up', () => {
    const state = position(['r2 r8', 'y5']);
    state.seats[1].seen = ['yellow-5'];
    const { move, count } = choice('hard', state);
    expect(move).toEqual(play('r8'));
    expect(count).toBeGreaterThan(1);
  });
});

describe('the host', () => {
  test('picks the first seat at random and records it, unless the options name one', () => {
    const leaders = (options) =>
      Array.from({ length: 30 }, (_, seed) => {
        const host = hostFor([null, null, null], options, { seed });
        runUntilBlocked(host, 0);
        expect(host.waitingOn()).toEqual([host.record.options.firstSeat]);
        return host.record.options.firstSeat;
      });
    expect(new Set(leaders({}))).toEqual(new Set([0, 1, 2]));
    expect(new Set(leaders({ firstSeat: 2 }))).toEqual(new Set([2]));
  });

  test('refuses, with a reason, whatever a person may not do', () => {
    const host = hostFor([null, null, 'easy'], { firstSeat: 0 });
    runUntilBlocked(host, 0);
    const [legal] = movesFor(dinoRules.view(host.state, [0]), 0);
    const answer = (seat, move) =>
      updateFor(host, host.step({ type: 'move', seat, move }, 0).events[0], [seat]).refusal?.code;
    const checked = (move) => check(logic.network.messageSchema, { type: 'move', move }).message;
    expect(answer(1, legal)).toBe('not-your-seat');
    expect(answer(1, { ...legal, seat: 1 })).toBe('not-your-turn');
    expect(answer(2, { ...legal, seat: 2 })).toBe('bot-has-seat');
    expect(answer(0, host.record.moves[0])).toBe('player-dealt');
    expect(checked({ ...legal, cards: ['red-9'] })).toMatch(/must be a card/);
    expect(checked(null)).toMatch(/must be a move of Dino Dump/);
    expect(host.record.moves).toHaveLength(1);
    expect(answer(0, legal)).toBeUndefined();
    expect(host.waitingOn()).toEqual([1]);
  });

  test('a bot stands in for a person, and gives the seat back in the middle of its search', () => {
    const host = hostFor([null, null], { firstSeat: 0 });
    runUntilBlocked(host, 0);
    host.setSubstitute(0, 'hard');
    expect(host.step(TICK, 0)).toEqual({ events: [], wakeAt: 0 });
    host.setSubstitute(0);
    expect([host.step(TICK, 0), host.waitingOn()]).toEqual([{ events: [], wakeAt: null }, [0]]);
    host.setSubstitute(0, 'hard');
    runUntilBlocked(host, 0);
    expect(host.record.moves[1].seat).toBe(0);
  });

  test('paced bots take a second or two over a move', () => {
    const host = hostFor(['normal', 'normal'], {}, { paced: true });
    const perMove = runUntilBlocked(host, 0) / host.record.moves.length;
    expect(perMove).toBeGreaterThan(1000);
    expect(perMove).toBeLessThan(2000);
  });
});

test('an input goes to the server without its seat', () => {
  const move = play('r5');
  const input = { type: 'move', seat: 0, move };
  expect(logic.network.createClient().toMessage(input, 1)).toEqual({ type: 'move', move });
});

test('a record with only the required fields replays, and seat 0 leads', async () => {
  const host = hostFor(['normal', 'normal'], { firstSeat: 0 });
  runUntilBlocked(host, 0);
  const read = (moves) =>
    readRecordValue(GAMES, { ...host.record, seats: [{ name: 'A' }, { name: 'B' }], options: {}, moves });
  const dealt = await read(host.record.moves.slice(0, 1));
  expect(JSON.stringify(logic.stateAsJson(dealt.state))).toBe(
    '{"over":false,"turn":0,"hands":[3,3],"up":[3,3],"down":[3,3],"deck":66,"pile":0,"burned":0,"out":[],"loser":null}',
  );
  const { winners, loser } = host.outcome;
  expect(logic.stateAsJson((await read(host.record.moves)).state)).toMatchObject({
    over: true,
    turn: null,
    out: winners,
    loser,
  });
});
