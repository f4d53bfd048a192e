import { expect, test } from 'vitest';
import { createFreeRoll } from '../../src/free-roll/presenter/presenter';
import { topFace } from '../../src/physics/faces';
import { quietServices } from '../dice/presenters';

function open() {
  const services = quietServices();
  const presenter = createFreeRoll(services);
  async function run(ms) {
    for (let done = 0; done < ms; done += 100) {
      await new Promise((resume) => setTimeout(resume));
      services.clock.run(100);
      presenter.frame();
    }
  }
  async function roll() {
    presenter.roll();
    while (presenter.state.getState().phase !== 'at-rest') await run(100);
    return presenter.state.getState();
  }
  return { presenter, run, roll };
}

const counted = ({ counts }) => counts.reduce((sum, count) => sum + count);

test.each([
  ['tray', 12],
  ['alley', 30],
  ['dumpster', 120],
])('in the %s, the %d faces on top are those counted', async (arena, dice) => {
  const { presenter, roll } = open();
  presenter.choose({ arena, dice });
  const state = await roll();
  expect(presenter.dice().map((die) => topFace(die.rotation).face)).toEqual(state.last.clip.faces);
  expect(counted(state)).toBe(dice);
  expect(presenter.frame()).toBe(false);
});

test('a throw is counted when it rests or is snatched back, and a replay is not', async () => {
  const { presenter, run, roll } = open();
  presenter.roll();
  await run(600);
  expect(counted(presenter.state.getState())).toBe(0);
  await roll();
  presenter.replay(0, 0.25);
  await run(20_000);
  expect(counted(presenter.state.getState())).toBe(10);
});

test.each([
  ['off-the-wall', { heading: 1.5, strength: 0.9, loft: 0 }],
  ['onto-the-lid', { heading: -0.2, strength: 0.5, loft: 0.8 }],
  ['into-the-dumpster', { heading: -0.9, strength: 0.9, loft: 1 }],
  ['into-the-can', { heading: 0.56, strength: 0.86, loft: 1 }],
])('the trick %s can be done with the sliders', async (trick, aim) => {
  const { presenter, roll } = open();
  presenter.choose({ arena: 'alley', dice: 1 });
  presenter.state.setState({ aim });
  expect((await roll()).newTricks).toContain(trick);
});
