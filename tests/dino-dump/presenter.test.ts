import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dinoDumpLogic as logic } from '../../src/games/dino-dump/logic';
import { createDinoPresenter } from '../../src/games/dino-dump/presenter/presenter';
import { SOUNDS } from '../../src/games/dino-dump/presenter/sounds';
import { movesFor } from '../../src/games/dino-dump/rules/plays';
import { dinoRules } from '../../src/games/dino-dump/rules/rules';
import { placeInHand } from '../../src/games/dino-dump/ui/cards/hand-layout';
import { headline } from '../../src/games/dino-dump/ui/Status';
import { createHost } from '../../src/match/host';
import { createLocalSession } from '../../src/match/local-session';
import { createReplaySession } from '../../src/match/replay-session';
import { seededRandom } from '../../src/physics/random';
import { gameUntil, gameWithHugeHand, recordFor } from './games';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const clock = {
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

function present(session, reducedMotion = false) {
  const [heard, said] = [[], []];
  const presenter = createDinoPresenter(session, {
    clock,
    sound: { cue: (name) => heard.push(name) },
    announce: (line) => said.push(line),
    preferences: () => ({ botSpeed: 1, reducedMotion }),
  });
  return { presenter, heard, said, hud: presenter.hud.getState };
}

function seat(record, reducedMotion) {
  const host = createHost(logic, record, { random: seededRandom(3) });
  const table = { host, ...present(createLocalSession(host, clock), reducedMotion) };
  vi.runAllTimers();
  return table;
}

test('the last plays list what everyone saw, and come back after Continue', () => {
  const table = seat(recordFor([null, 'easy', 'normal']));
  const seen = new Set();
  const whoDidWhat = ({ type, seat }) => [type, seat];
  while (table.hud().choosing) {
    makeFirstMove(table);
    vi.runAllTimers();
    const { lastPlays } = table.hud();
    const { moves } = table.host.record;
    if (moves.at(-1).type === 'play') expect(lastPlays.at(-1)).toMatchObject(moves.at(-1));
    if (lastPlays.at(-1).burned) expect(table.host.state.pile).toEqual([]);
    for (const { type, burned } of lastPlays) seen.add(burned ? 'burn' : type);
    if (moves.length > 8 && moves.length < 20) {
      expect(seat(structuredClone(table.host.record)).hud().lastPlays.map(whoDidWhat)).toEqual(
        lastPlays.map(whoDidWhat),
      );
    }
  }
  expect([table.hud().lastPlays.length, seen]).toEqual([8, new Set(['play', 'flip', 'pick-up', 'burn'])]);
});

test('a dragged card flies on from where it was dropped', () => {
  const { presenter, hud } = seat(recordFor([null, null], { firstSeat: 0 }));
  presenter.liftCurtain();
  vi.runAllTimers();
  const [move] = movesFor(hud().view, 0);
  presenter.move(move, { x: 1.25, y: 3, z: -0.5, yaw: 0, scale: 1 });
  presenter.frame();
  const atDrop = presenter.sprites.filter(({ drawn, pose }) => drawn && pose.x === 1.25 && pose.z === -0.5);
  expect(atDrop.map(({ face }) => face)).toEqual(move.cards);
});

function makeFirstMove({ presenter, hud }) {
  presenter.move(movesFor(hud().view, hud().front)[0]);
}

test.each([false, true])(
  'a whole game is drawn as the host has it, and heard (reduced motion: %s)',
  (reduced) => {
    const table = seat(recordFor([null, 'easy', 'normal'], { swapping: true, runs: true }), reduced);
    const { host, presenter, hud, heard } = table;
    while (hud().choosing) {
      const { pile, seats, burned } = host.state;
      expect(hud().view).toEqual(dinoRules.view(host.state, [0]));
      vi.advanceTimersByTime(2000);
      expect(presenter.frame()).toBe(false);
      const drawn = presenter.sprites.filter((sprite) => sprite.drawn);
      const faceUp = drawn.filter(({ pose }) => pose.flip < 1).map(({ face }) => face);
      expect(drawn).toHaveLength(84 - burned.length - seats[0].hand.length);
      expect(faceUp.sort()).toEqual([...pile, ...seats.flatMap(({ up }) => up.filter(Boolean))].sort());
      makeFirstMove(table);
      expect(presenter.progress.getState().outcome).toBeNull();
      vi.runAllTimers();
    }
    expect(presenter.progress.getState()).toEqual({
      busy: false,
      outcome: { winners: [host.state.out[0]], loser: host.state.loser, places: expect.any(Array) },
    });
    const { deal, card, pickUp, flip, burn, poo } = SOUNDS;
    expect(heard).toEqual(expect.arrayContaining([deal, card, pickUp, flip, burn, poo, 'turn', 'win']));
  },
);

test('a blind flip gives nothing away until the card is turned', () => {
  const mustFlip = ({ turn, seats: [own] }) => turn === 0 && own.hand.length === 0 && !own.up.some(Boolean);
  const table = seat(gameUntil([null, null], mustFlip).record);
  const before = [table.said.length, table.hud().view.pile];
  makeFirstMove(table);
  vi.advanceTimersByTime(600);
  expect([table.said.length, table.hud().view.pile]).toEqual(before);
  vi.advanceTimersByTime(600);
  expect(table.said.at(-1)).toMatch(/flips .+: (it fits!|no good\.)/);
});

test("people at one screen pass it behind a curtain, and never hold each other's hands", () => {
  const table = seat(recordFor([null, 'normal', null], { swapping: true }));
  const { presenter, hud, host } = table;
  const open = ({ view }) => view.seats.flatMap(({ hand }, each) => (hand?.length ? [each] : []));
  const wrong = [];
  let curtains = 0;
  presenter.hud.subscribe((now) => {
    if (open(now).length > (now.curtain ? 0 : 1) || open(now).some((each) => each !== now.front))
      wrong.push(now);
  });
  while (!host.outcome) {
    expect(host.waitingOn()).toContain(hud().front);
    if (hud().curtain) {
      curtains += 1;
      presenter.liftCurtain();
    } else makeFirstMove(table);
    vi.runAllTimers();
  }
  expect(wrong).toEqual([]);
  expect(curtains).toBeGreaterThan(10);
});

test("open hands show the people's cards but not a bot's, and can be hidden again", () => {
  const table = seat(recordFor([null, null, 'easy'], { firstSeat: 0 }));
  table.presenter.setOpenHands(true);
  vi.runAllTimers();
  expect(table.hud().view.seats.map(({ hand }) => hand !== null)).toEqual([true, true, false]);
  table.presenter.setOpenHands(false);
  expect(table.hud()).toMatchObject({ curtain: true, choosing: false });
});

test('a refused move says why, and gives the turn back', () => {
  const { presenter, hud } = seat(recordFor([null, 'easy'], { firstSeat: 0 }));
  presenter.move({ type: 'pick-up', seat: 0 });
  expect(hud()).toMatchObject({
    choosing: true,
    caption: { bad: true, text: expect.stringMatching(/must play/) },
  });
});

test('a card that is too low is refused with what the pile asks for', () => {
  const { record, state } = gameWithHugeHand([null, 'normal', 'normal']);
  const { presenter, said } = seat(record);
  presenter.move({ type: 'play', seat: 0, cards: [state.seats[0].hand.find((card) => card.endsWith('-2'))] });
  expect(said).toContain('2 is too low. The pile asks for 5 or higher.');
});

test('with only bots left, one skip goes to the award, and a second to the result', () => {
  const { record } = gameUntil([null, 'normal', 'hard'], ({ out, turn }) => out[0] === 0 && turn !== null);
  const host = createHost(logic, record, { random: seededRandom(3) });
  const { presenter } = present(createLocalSession(host, clock));
  presenter.skip();
  presenter.skip();
  vi.advanceTimersByTime(1500);
  expect(presenter.progress.getState()).toMatchObject({ busy: false, outcome: { winners: [0] } });
});

test('a replay pauses, and seeks to the end and back', () => {
  const { record, state } = gameUntil([null, null], ({ loser }) => loser !== null);
  const session = createReplaySession({ logic, record, options: record.options }, seededRandom(1));
  const { presenter, hud } = present(session);
  session.step();
  presenter.setPaused(true);
  vi.runAllTimers();
  expect(presenter.progress.getState().busy).toBe(true);
  session.seek(session.length);
  expect(hud().view).toEqual(dinoRules.view(state, [0, 1]));
  session.seek(1);
  expect([presenter.progress.getState(), hud().view.deck]).toEqual([{ busy: false, outcome: null }, 66]);
});

test('a replay that is scrubbed back to the start no longer says who lost', () => {
  const { record } = gameUntil([null, null], ({ loser }) => loser !== null);
  const session = createReplaySession({ logic, record, options: record.options }, seededRandom(1));
  const { hud } = present(session);
  session.seek(session.length - 1);
  session.step();
  vi.runAllTimers();
  expect(hud().caption.text).toContain('loses');
  session.seek(0);
  expect(hud().caption.text).toBe('');
});

test("over one person's hand, the other is said to be next, and not to have the turn", () => {
  const table = seat(recordFor([null, null], { firstSeat: 0 }));
  const { presenter } = table;
  presenter.liftCurtain();
  vi.runAllTimers();
  const overFirstHand = new Set();
  presenter.hud.subscribe((hud) => {
    if (hud.view.turn === 1 && hud.view.seats[0].hand) overFirstHand.add(headline({ presenter, hud }));
  });
  while (table.hud().choosing) {
    makeFirstMove(table);
    vi.runAllTimers();
  }
  expect([...overFirstHand]).toEqual([expect.stringMatching(/Seat 1\W* is next/)]);
});

test('a replay shows the dealt hand of whichever seat it is watched from', () => {
  const { record } = gameUntil([null, null, null], ({ pile }) => pile.length > 0);
  const session = createReplaySession({ logic, record, options: record.options }, seededRandom(1));
  const { presenter, hud } = present(session);
  session.seek(1);
  for (const [each, dealt] of record.moves[0].hands.entries()) {
    presenter.sitAt(each);
    expect(hud().view.seats[hud().front].hand.toSorted()).toEqual(dealt.toSorted());
  }
});

test.each([
  [{ width: 640, height: 134 }, 66],
  [{ width: 390, height: 76 }, 40],
])('in a hand of %j, each of up to %i cards shows 24 pixels each way', (box, most) => {
  for (let count = 2; count <= most; count++) {
    const places = Array.from({ length: count }, (_, index) => placeInHand(index, count, box));
    for (const [index, { left, top }] of places.entries()) {
      const covering = places.slice(index + 1).filter((next) => next.left - left < 24 && next.top - top < 24);
      expect(covering).toEqual([]);
      expect(left).toBeGreaterThan(-0.01);
      expect(Math.max(left + (box.height * 5) / 7 - box.width, top + 24 - box.height)).toBeLessThan(0.01);
    }
  }
});

test('the dinosaurs react to a pick-up, and keep still with reduced motion', () => {
  const isStuck = (state) =>
    state.turn === 0 && movesFor(dinoRules.view(state, [0]), 0).every(({ type }) => type === 'pick-up');
  const acts = [false, true].map((reduced) => {
    const table = seat(gameUntil([null, 'easy', 'easy'], isStuck).record, reduced);
    makeFirstMove(table);
    vi.advanceTimersByTime(300);
    table.presenter.frame();
    return table.presenter.actors.map((actor) => actor.actAt(table.presenter.time()));
  });
  expect(acts).toEqual([
    ['sulk', 'laugh', 'laugh'],
    [undefined, undefined, undefined],
  ]);
});

test("the sticker's award is shown to someone who skips the bots' last turns, and comes before the result", () => {
  const { record } = gameUntil([null, 'easy', 'easy'], ({ out }) => out.join() === '0');
  const host = createHost(logic, record, { random: seededRandom(3) });
  const { presenter, heard } = present(createLocalSession(host, clock));
  vi.advanceTimersByTime(10);
  presenter.skip();
  vi.advanceTimersByTime(3000);
  expect([Boolean(presenter.finale.getState()), presenter.progress.getState().outcome]).toEqual([true, null]);
  vi.runAllTimers();
  const { stomp, poo, splat, slap } = SOUNDS;
  expect(heard.slice(-5)).toEqual([stomp, stomp, poo, splat, slap]);
  expect(presenter.progress.getState().outcome.loser).toBe(host.state.loser);
});
