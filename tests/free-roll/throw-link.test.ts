import { Quaternion } from 'cannon-es';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkErrorText } from '../../src/free-roll/ui/link-error';
import { History } from '../../src/free-roll/world/history';
import { linkFor, readLink } from '../../src/free-roll/world/link/throw-link';
import { CAPACITY } from '../../src/free-roll/world/measures';
import { bareRecords, dicePoses, FIRST_DIE_ID, SLOT, writePose } from '../../src/free-roll/world/snapshot';
import { distance, randomRotation } from '../../src/physics/maths';
import { seededRandom } from '../../src/physics/random';
import { turnAbout } from '../../src/physics/scenery/parts';
import { facesIn, openPresenter } from './play';

const LOOK = { colours: ['pink', 'green'], finish: 'marble' };
const V1 = 'throw=1&arena=tray&dice=3&colours=red&finish=matte&seed=7&hand=0_0.5_0.2_0.7_0_0&faces=625';
const REFUSAL = /can't be read: \S.*\. (Ask|Reload)/;
const lastOf = ({ snapshots }) => snapshots.at(-1).records;

function played(act) {
  const game = openPresenter();
  game.presenter.state.setState(LOOK);
  act(game.actions, game.run, game.presenter.state);
  game.run();
  return { ...game, link: game.presenter.link() };
}

test('a link to a handful holds its motion, its sounds and its look', async () => {
  const { presenter, link, drawnFaces } = played((actions) => actions.throwDice());
  const { value } = await readLink(link.hash);
  expect([link.hasMotion, value.snapshots.length > 60, value.impacts.length > 10]).toEqual([
    true,
    true,
    true,
  ]);
  expect(value).toMatchObject(LOOK);
  expect(facesIn(lastOf(value))).toEqual(drawnFaces());
  for (const [die, { position }] of dicePoses(lastOf(value)).entries()) {
    expect(distance(position, presenter.drawn.dice[die].position)).toBeLessThan(0.01);
  }
});

test('a link to a spill holds how it lies, with the dumpster on its front', async () => {
  const { link, drawnFaces } = played((actions, run, state) => {
    state.setState({ pourCount: 115 });
    actions.pour();
    run();
    actions.tip();
  });
  const reader = openPresenter(2);
  await reader.presenter.show(readLink(link.hash).then(({ value }) => value));
  reader.run();
  expect([link.hasMotion, reader.state().tipped]).toEqual([false, true]);
  expect(reader.drawnFaces()).toEqual(drawnFaces());
});

test('a full alley fits in a link, and a die that is balanced on an edge keeps its face', async () => {
  const random = seededRandom(1);
  const records = bareRecords(CAPACITY);
  for (let die = 0; die < CAPACITY; die++) {
    const onEdge = new Quaternion(...turnAbout('y', random() * 6)).mult(
      new Quaternion(...turnAbout('x', Math.PI / 4 + (random() - 0.5) / 2000)),
    );
    const position = [random() * 40 - 20, random() * 8, random() * 40];
    const rotation = die % 2 ? randomRotation(random) : onEdge.toArray();
    writePose(records, SLOT.dice + die, { position, rotation }, FIRST_DIE_ID + die);
  }
  const history = new History();
  history.add({ snapshots: [{ time: 0, records }], impacts: [] });
  const { value } = await readLink(linkFor(history, 0, LOOK).hash);
  expect(facesIn(lastOf(value))).toEqual(facesIn(records));
});

test.each([
  ['in one spot', CAPACITY, () => [0, 0.5, 10]],
  ['in small clumps', CAPACITY, (die) => [(Math.floor(die / 4) % 30) - 15, 0.5, 10 + Math.floor(die / 120)]],
  ['under the ground', 4, (die) => [2 * die, -200, 10]],
  ['behind a wall', 4, (die) => [2 * die, 0.5, -50]],
])('a link to dice %s is refused', async (_, count, positionOf) => {
  const records = bareRecords(count);
  for (let die = 0; die < count; die++)
    writePose(
      records,
      SLOT.dice + die,
      { position: positionOf(die), rotation: [0, 0, 0, 1] },
      FIRST_DIE_ID + die,
    );
  const history = new History();
  history.add({ snapshots: [{ time: 0, records }], impacts: [] });
  const { error } = await readLink(linkFor(history, 0, LOOK).hash);
  expect(linkErrorText(error)).toMatch(/outside the alley or inside each other/);
});

test.each(['tray', 'alley', 'dumpster'])(
  'a version 1 link with no motion in it still gives its faces in the %s',
  async (arena) => {
    const { value } = await readLink(V1.replace('tray', arena));
    expect(facesIn(lastOf(value))).toEqual([6, 2, 5]);
  },
);

test('a link that is cut or damaged is refused with a reason, or else can be played', async () => {
  const { link, drawnFaces } = played((actions) => actions.throwDice());
  const { hash } = link;
  for (let length = 0; length < hash.length - 4; length += length < 60 ? 1 : 97) {
    expect(linkErrorText((await readLink(hash.slice(0, length))).error)).toMatch(REFUSAL);
  }
  const junk = fc.oneof(fc.string({ maxLength: 4 }), fc.constantFrom('%', '1e308', '-1', '__proto__'));
  const holds = fc.asyncProperty(fc.oneof(fc.nat(70), fc.nat(hash.length)), junk, async (at, text) => {
    const result = await readLink(hash.slice(0, at) + text + hash.slice(at + 1));
    if (result.ok) expect(facesIn(lastOf(result.value))).toEqual(drawnFaces());
    else expect(linkErrorText(result.error)).toMatch(REFUSAL);
  });
  await fc.assert(holds, { seed: 5, numRuns: 200 });
});

test.each([
  ['clip', 'a'.repeat(20_000), { code: 'too-long', max: 20_000 }],
  ['throw', '3', { code: 'unknown-version', version: '3' }],
  ['throw', '2', { code: 'bad-scene' }],
  ['arena', 'moon', { code: 'unknown-arena', arena: 'moon' }],
  ['dice', '13', { code: 'bad-dice-count', max: 12 }],
  ['seed', '', { code: 'bad-seed-or-gesture' }],
  ['faces', '12', { code: 'bad-faces', dice: 3 }],
])('a link with a bad %s is refused with a code', async (field, value, error) => {
  const fields = new URLSearchParams(V1);
  fields.set(field, value);
  expect(await readLink(fields.toString())).toEqual({ ok: false, error });
});
