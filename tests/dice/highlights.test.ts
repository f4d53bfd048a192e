import { expect, test } from 'vitest';
import { footageOf } from '../../src/games/dice/scene/footage';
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
  while (footage.progress() < 1 && services.clock.now() < 60_000) {
    services.clock.run(1000 / 30);
    filmed.frame();
    captions.add(footage.caption());
  }
  expect(services.clock.now()).toBeLessThan(35_000);
  expect(filmed.hud.getState().view).toEqual(host.state);
  expect([...captions].join()).toMatch(/Full set!.* wins?, /);
});
