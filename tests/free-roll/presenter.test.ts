import { expect, test } from 'vitest';
import { editOf } from '../../src/free-roll/film/edit';
import { RACCOON_PLACE, RaccoonWatch } from '../../src/free-roll/scene/raccoon-watch';
import { countErrorText, parseCount } from '../../src/free-roll/ui/dice-count';
import { readLink } from '../../src/free-roll/world/link/throw-link';
import { createStepper } from '../../src/free-roll/world/stepper';
import { TRAY } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';
import { STEP } from '../../src/physics/settings';
import { handOver, openPresenter, sum, throwInto } from './play';

function thrown(seed = 1) {
  const game = openPresenter(seed);
  game.actions.throwDice();
  game.run();
  return game;
}

function watchPlayhead({ presenter }) {
  const playhead = {};
  presenter.onPlayhead((at, length) => Object.assign(playhead, { at, length }));
  return playhead;
}

const positions = ({ presenter }) => presenter.drawn.dice.map(({ position }) => [...position]);

test('a throw shows in the next frame, is told only at rest, and then needs no frames', () => {
  const { presenter, actions, run, state, said, drawnFaces } = openPresenter();
  actions.throwDice();
  run(1 / 60);
  expect(presenter.drawn.dice).toHaveLength(1);
  run(0.6);
  expect([state().reading, sum(state().counts), said]).toEqual([null, 0, []]);
  expect(run()).toBe(false);
  expect(said).toEqual([`${drawnFaces().join(', ')}. Total ${sum(drawnFaces())}, from 5 dice.`]);
  expect(sum(state().counts)).toBe(5);
});

test('a throw ends the same at 60 and at 165 frames a second, and a busy pointer does not hurry the world', () => {
  const [slow, fast] = [openPresenter(), openPresenter()];
  const playhead = watchPlayhead(fast);
  for (const { actions } of [slow, fast]) actions.throwDice();
  slow.run();
  fast.run(1, 165, (frame) => fast.presenter.send(handOver(frame / 10, 12)));
  expect(playhead.length).toBeCloseTo(1, 1);
  fast.run(10, 165);
  expect(positions(fast)).toEqual(positions(slow));
});

test('a machine that is too slow gets fewer steps, not a late reply', () => {
  let now = 0;
  const step = createStepper(seededRandom(1), () => (now += 5));
  const { time } = step({ commands: [throwInto('tray', 5)], seconds: 0.25, budgetMs: 12 });
  expect(time).toBeCloseTo(3 * STEP);
  expect(step({ commands: [], seconds: 2 * STEP, budgetMs: 1000 }).time).toBeLessThan(6.5 * STEP);
});

test('the scrubber covers all the motion so far, up to twenty seconds, and changes nothing', () => {
  const game = thrown();
  const { presenter, actions, run, state } = game;
  const playhead = watchPlayhead(game);
  run();
  const [first, firstPlaces] = [playhead.length, positions(game)];
  actions.shake();
  run();
  expect(playhead.length).toBeGreaterThan(first + 1);

  const [places, counts] = [positions(game), state().counts];
  presenter.scrub(first);
  expect(run()).toBe(false);
  expect(positions(game)).toEqual(firstPlaces);
  presenter.toggleReplay(0.25);
  run(1);
  expect(playhead.at).toBeCloseTo(first + 0.25, 1);
  run();
  expect([state().mode, state().counts, positions(game)]).toEqual(['live', counts, places]);

  for (let shake = 0; shake < 12; shake++) {
    actions.shake();
    run();
  }
  expect(playhead.length).toBeCloseTo(20);
});

const holds = (points, place) =>
  [0, 2].every(
    (axis) => points.some((p) => p[axis] < place[axis]) && points.some((p) => p[axis] > place[axis]),
  );

test.each([16 / 9, 1, 9 / 16])(
  'a video of aspect %d cuts to the biggest impact, and ends on every die',
  (aspect) => {
    const { presenter, actions, run } = thrown();
    const copy = presenter.copyHistory();
    const last = copy.at(copy.end).slice();
    const { takes, peak } = editOf(copy, aspect);
    const hardest = Math.max(...copy.impactsBetween(0, copy.end).map(({ speed }) => speed));
    const [impact] = copy.impactsBetween(peak - 1e-6, peak);
    expect(impact.speed).toBeGreaterThan(0.7 * hardest);
    const closeUp = takes.findLast(({ from }) => from <= peak);
    expect([takes.length > 2, closeUp.name, takes.at(-1).name]).toEqual([true, 'impact', 'result']);
    for (const { position } of presenter.drawn.dice) expect(holds(takes.at(-1).points, position)).toBe(true);
    for (const [x] of takes.at(-1).points) expect(x > TRAY.minX - 4 && x < TRAY.maxX + 4).toBe(true);
    // A later throw leaves it as it was.
    actions.throwDice();
    run();
    expect(copy.at(copy.end)).toEqual(last);
  },
);

test('the opening handful has no total, and makes way for a throw unless one of it was picked up', () => {
  for (const picksUp of [false, true]) {
    const { presenter, actions, run, state, said } = openPresenter();
    presenter.invite();
    run();
    expect([presenter.drawn.dice.length, state().reading, state().hasHistory, said]).toEqual([
      5,
      null,
      false,
      [],
    ]);
    if (picksUp) for (const _ of ['up', 'down']) [actions.grab(false), run()];
    actions.throwDice();
    run();
    expect([state().dice, sum(state().counts)]).toEqual([picksUp ? 10 : 5, 5]);
  }
});

test('the camera stays on a toy that moved no dice', () => {
  const { presenter, actions, run, state } = openPresenter();
  presenter.invite();
  actions.shake();
  run();
  expect(state().view.id).toBe('dumpster');
});

test('the camera closes in on a throw, draws back for a fling, and stays where the player puts it', () => {
  const { presenter, actions, run, state } = thrown();
  const { min, max } = state().view.box;
  expect(max[0] - min[0]).toBeLessThan(15);
  for (const { position } of presenter.drawn.dice) expect(holds([min, max], position)).toBe(true);

  presenter.send(handOver(6, 1));
  presenter.send({ type: 'grab', scoop: false });
  run();
  expect(state().view.id).toBe('close');
  presenter.send(handOver(-8, 12));
  run();
  expect(state().view.id).toBe('alley');
  presenter.send({ type: 'fling', velocity: { x: 10, z: 0 } });
  run();
  expect(state().view.box.min[2]).toBeGreaterThan(4);

  const { view } = state();
  presenter.state.setState({ ownsCamera: true });
  actions.throwDice();
  run();
  expect(state().view).toBe(view);
  presenter.follower.choose('alley');
  actions.tip();
  expect(state().view.id).toBe('dumpster');
});

test.each([
  [-0.5, 'dodgeRight'],
  [0.5, 'dodgeLeft'],
  [-6, undefined],
])('a die that flies %d to the right of the raccoon makes it %s', (aside, act) => {
  const raccoon = new RaccoonWatch();
  const { x, y, z } = RACCOON_PLACE;
  for (const time of [0.02, 0.04, 0.06]) {
    const dice = [{ id: 9, position: [x + aside, y + 2, z + 8 - 40 * time] }];
    raccoon.update({ dice, tins: [], tip: 0, lidAngle: 0, time }, 0.02);
  }
  expect(raccoon.acts.actAt(raccoon.time)).toBe(act);
});

test('a change of colour repaints the dice where they lie', () => {
  const game = thrown();
  const [places, { reading }] = [positions(game), game.state()];
  game.presenter.state.setState({ colours: ['pink'] });
  game.run();
  expect([positions(game), game.state().reading]).toEqual([places, reading]);
  expect(game.presenter.drawn.dice.map(({ colour }) => colour)).toEqual(new Array(5).fill('pink'));
});

test('a die is picked up, aimed and flung by keys, and only a higher score replaces the best', () => {
  const { actions, run, state, bests } = thrown();
  function shootAtDumpster() {
    actions.grab(false);
    run();
    actions.fling();
    actions.step(-9, -12);
    actions.fling();
    run();
    return state().achieved.find(({ trick }) => trick === 'into-the-dumpster');
  }
  const { score, isBest } = shootAtDumpster();
  expect([isBest, bests['into-the-dumpster']]).toEqual([true, score]);
  bests['into-the-dumpster'] = 9999;
  expect([shootAtDumpster().isBest, bests['into-the-dumpster']]).toEqual([false, 9999]);
});

test('a shared throw plays, is not counted, and can then be played with', async () => {
  const sender = thrown(2);
  const { value } = await readLink(sender.presenter.link().hash);
  const { presenter, actions, run, state, page, drawnFaces } = openPresenter();
  const showing = presenter.show(Promise.resolve(value));
  expect(state().mode).toBe('loading');
  await showing;
  run(0.5);
  expect(state()).toMatchObject({ mode: 'replaying', reading: null });
  run();
  expect(drawnFaces()).toEqual(sender.drawnFaces());
  expect([state().reading.total, sum(state().counts), page.ownActions]).toEqual([sum(drawnFaces()), 0, 0]);
  actions.throwDice();
  run();
  expect([state().dice, page.ownActions]).toEqual([10, 1]);
});

test('a link that is still loading gives way to a throw of your own', async () => {
  const { value } = await readLink(thrown(2).presenter.link().hash);
  const { presenter, actions, run, state } = openPresenter();
  const showing = presenter.show(Promise.resolve(value));
  presenter.state.setState({ throwCount: 2 });
  actions.throwDice();
  await showing;
  run();
  expect(state().reading.dice).toBe(2);
});

test.each([
  [' 12 ', 12],
  ['500', 500],
  ['１２', 12],
  ['', 'empty'],
  ['0', 'too-few'],
  ['-3', 'too-few'],
  ['501', 'too-many'],
  ['2.5', 'not-whole'],
  ['1e2', 'not-whole'],
])('the typed count "%s" is read as %s', (text, expected) => {
  expect(parseCount(text)).toBe(expected);
});

test('a bad count is explained, with what to type', () => {
  expect(countErrorText('too-many', 5)).toBe(
    'That is too many. Type a number from 1 to 500. Until then it stays 5.',
  );
});
