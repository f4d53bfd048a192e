import { expect, test } from 'vitest';
import { actionBox } from '../../src/free-roll/presenter/action-box';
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

test('the scrubber covers all the motion so far, up to ten seconds, and changes nothing', () => {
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

  for (let shake = 0; shake < 6; shake++) {
    actions.shake();
    run();
  }
  expect(playhead.length).toBeCloseTo(10);
});

test('a video is framed on the throw, and a later throw leaves it as it was', () => {
  const { presenter, actions, run } = thrown();
  const copy = presenter.copyHistory();
  const last = copy.at(copy.end).slice();
  const box = actionBox(copy, 0, copy.end);
  expect(box.min[0]).toBeGreaterThan(TRAY.minX - 4);
  expect(box.max[0]).toBeLessThan(TRAY.maxX + 4);
  for (const { position } of presenter.drawn.dice) {
    for (const [axis, part] of position.entries())
      expect(part > box.min[axis] && part < box.max[axis]).toBe(true);
  }
  actions.throwDice();
  run();
  expect(copy.at(copy.end)).toEqual(last);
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
