import { expect, test } from 'vitest';
import { createHighlightLog } from '../../src/games/dice/presenter/highlights';
import { footageOf } from '../../src/games/dice/scene/film/footage';
import { openTable, present, quietServices } from './presenters';

const eventsOf = ({ updates }) => updates.flatMap(({ update }) => update.events ?? []);
const has = (highlight, type) => eventsOf(highlight).some((event) => event.type === type);

async function finished(game, bots, options) {
  const table = await openTable(game, bots, { seed: 2, options });
  const offers = [];
  table.presenter.highlights.subscribe(({ bigMoment }, before) => {
    if (bigMoment !== before.bigMoment) offers.push({ bigMoment, view: table.presenter.hud.getState().view });
  });
  while (!table.presenter.progress.getState().outcome) table.clock.run(200);
  table.clock.run(1000);
  return { ...table, offers, ...table.presenter.highlights.getState() };
}

test.each([
  ['classic', {}],
  ['dump-and-dash', { style: 'scramble', startingDice: 12 }],
  ['dump-and-dash', { style: 'signal', startingDice: 12 }],
])('the reel of %s %j has its sets and its end, and plays them as they were', async (game, options) => {
  const { best, host, presenter, offers } = await finished(game, ['hard', 'hard', 'hard'], options);
  const sets = host.state.sets.reduce((sum, count) => sum + count);
  expect(sets).toBeGreaterThan(0);
  expect(best.slice(0, -1).filter((each) => has(each, 'set')).length).toBe(
    Math.min(3, sets - Number(has(best.at(-1), 'set'))),
  );
  expect([best.length, has(best.at(-1), 'over')]).toEqual([4, true]);
  // A moment is offered only once it has been shown, and is withdrawn a round later.
  for (const { bigMoment, view } of offers.filter((offer) => offer.bigMoment)) {
    expect(view.dumped).toEqual(bigMoment.updates.findLast(({ update }) => update.view).update.view.dumped);
  }
  expect(offers.some(({ bigMoment }) => bigMoment === null)).toBe(true);

  const services = quietServices();
  let filmed;
  const open = (session) => {
    filmed = present(session, services);
    return { presenter: filmed };
  };
  const footage = footageOf(presenter.session, best, open, services);
  const captions = new Set();
  const [takes, speeds] = [new Set(), []];
  const { take } = footage.scene.props.children[1].props;
  while (footage.progress() < 1 && services.clock.now() < 60_000) {
    services.clock.run(1000 / 30);
    filmed.frame();
    captions.add(footage.caption());
    takes.add(take()?.name);
    speeds.push(footage.speed());
  }
  expect(services.clock.now()).toBeLessThan(35_000);
  expect(filmed.hud.getState().view).toEqual(host.state);
  expect([...captions].join()).toMatch(/Full set!.* wins?, /);
  expect([takes.size, Math.min(...speeds), Math.max(...speeds)]).toEqual([4, 0.25, 1]);
  expect(footage.card().headline).toContain(`${presenter.names[host.state.winners[0]]}`);
});

test("a race's best moment is the player's own: a set before any DASH, and then the quickest", () => {
  const log = createHighlightLog({}, () => [1]);
  const view = { supplies: [[], []], turn: null, volley: null };
  log({ type: 'sync', view }, 0);
  const placed = (seat, ms) => ({ type: 'placed', seat, ms });
  const heroAfter = (...events) =>
    log({ type: 'move', view, events: [{ type: 'thrown' }, ...events] }, 0).ownBest?.hero.ms;
  expect([
    heroAfter(placed(0, 200)),
    heroAfter({ type: 'dumped', seat: 1, ms: 300, cause: { kind: 'taken' } }),
    heroAfter(placed(1, 600)),
    heroAfter(placed(1, 500)),
    heroAfter({ ...placed(1, 400), fumbled: true }),
    heroAfter(placed(1, 900), { type: 'set', seat: 1 }),
    heroAfter(placed(1, 250)),
  ]).toEqual([undefined, 300, 600, 500, 500, 900, 900]);
});
