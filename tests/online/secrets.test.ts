import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { CARDS } from '../../src/games/dino-dump/rules/cards';

import { seededRandom } from '../../src/physics/random';
import { fastClock, games, gamesWith, play, sessionOf, until } from './people';
import { codeOf, serverForTests } from './sockets';

const clock = fastClock(25);
const NEVER = 1e9;
const cards = games['dino-dump'].logic;

/** Every move that the server made, secrets and all. */
const trueMoves = [];
function apply(state, move) {
  const result = cards.rules.apply(state, move);
  if (result.ok) trueMoves.push(move);
  return result;
}

const server = serverForTests({
  deps: {
    clock,
    random: seededRandom(7),
    games: gamesWith('dino-dump', { rules: { ...cards.rules, apply } }),
  },
  limits: { turnMs: NEVER, loadingMs: NEVER, takeoverMs: NEVER },
});

/** Each frame that any page's socket receives, as its bytes, with how many moves had been made by then. */
const frames = new Map();
let joining;
const { emit } = WebSocket.prototype;
function tap(event, ...details) {
  // The server's own ends of the sockets have no URL.
  if (event === 'open' && this.url) frames.set(this, { seat: joining, heard: [] });
  if (event === 'message') {
    frames
      .get(this)
      ?.heard.push({ text: Buffer.from(details[0]).toString('latin1'), moves: trueMoves.length });
  }
  return emit.call(this, event, ...details);
}

/** After each number of moves, the cards that a seat has had a right to see, from the whole state. */
function rightToSee(setup, seat) {
  const seen = new Set();
  const byMoves = [new Set()];
  let state = cards.rules.start(setup.seats.length, setup.options);
  for (const move of trueMoves) {
    ({ state } = cards.rules.apply(state, move));
    const open = [
      state.pile,
      state.burned,
      ...state.seats.map(({ up }) => up),
      state.seats[seat]?.hand ?? [],
    ];
    for (const card of open.flat()) seen.add(card);
    if (move.type === 'flip') seen.add(trueMoves[0].down[move.seat][move.position]);
    byMoves.push(new Set(seen));
  }
  return byMoves;
}

test('no hidden card is on the wire to a player, a spectator or a page that reloads', async () => {
  vi.spyOn(WebSocket.prototype, 'emit').mockImplementation(tap);
  const enter = (seat, ...identity) => {
    joining = seat;
    return server.join(...identity);
  };
  const ann = await enter(0, null, 'Ann');
  const ben = await enter(1, codeOf(ann), 'Ben');
  ann.send({ type: 'choose', game: 'dino-dump', options: {} });
  ann.send({ type: 'start' });
  const annPlays = play(ann, clock);
  const { token } = await until(ben, (state) => state.match && state);
  const session = sessionOf(ben);

  const refusals = [];
  session.subscribe((update) => update.type === 'refused' && refusals.push(update.refusal.code));
  await vi.waitUntil(() => trueMoves.length > 0, { timeout: 30_000 });
  session.setViewer([0, 1, 2]);
  session.send({ type: 'move', seat: 0, move: { type: 'pick-up', seat: 0 } });
  session.send({ type: 'move', seat: 1, move: trueMoves[0] });
  await vi.waitUntil(() => refusals.length === 2, { timeout: 30_000 });
  expect(refusals).toEqual(['not-your-seat', 'player-dealt']);

  const cat = await enter(null, codeOf(ann), 'Cat');
  ben.close();
  const reloaded = await enter(1, codeOf(ann), 'Ben', { token, takeOver: true });
  const ends = await Promise.all([annPlays.done, play(reloaded, clock).done, play(cat, clock).done]);
  expect(ends[0].outcome).toMatchObject({ winners: [expect.any(Number)], loser: expect.any(Number) });
  for (const { outcome } of ends.slice(1)) expect(outcome).toEqual(ends[0].outcome);
  expect(ann.state.getState().match.record()).toBeNull();

  expect([...frames.values()].map(({ seat }) => seat)).toEqual([0, 1, null, 1]);
  for (const { seat, heard } of frames.values()) {
    const allowed = rightToSee(session.setup, seat);
    const named = heard.map(({ text }) => CARDS.filter((card) => text.includes(card)));
    expect(
      heard.flatMap(({ moves }, index) => named[index].filter((card) => !allowed[moves].has(card))),
    ).toEqual([]);
    // A leak would have been found: cards could be read in these frames while many were still hidden.
    expect(heard.some(({ moves }, index) => named[index].length > 5 && allowed[moves].size < 25)).toBe(true);
    expect(heard.filter(({ text }) => /seed|hands/.test(text))).toEqual([]);
  }
});
