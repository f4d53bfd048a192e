import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TrayPresenter } from '../../src/dice-tray/presenter';
import { STORED_TRAY } from '../../src/dice-tray/stored-tray';
import { readDice, throwFreeDice, withCount } from '../../src/dice-tray/tray-rules';
import { within } from '../../src/physics/arenas';
import { topFace } from '../../src/physics/faces';
import { distance } from '../../src/physics/maths';
import { TRAY } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';
import { createStoredValue, parseStored } from '../../src/storage/stored-value';
import { quietServices } from '../dice/presenters';

function openTray(kept = new Map()) {
  const said = [];
  const services = { ...quietServices(), announce: (line) => said.push(line) };
  const storage = {
    read: (key) => kept.get(key) ?? null,
    write: (key, text) => !!kept.set(key, text),
    keys: () => [],
  };
  const presenter = new TrayPresenter(services, createStoredValue(STORED_TRAY, storage, Date.now));
  const faces = () => presenter.dice().map(({ rotation }) => topFace(rotation).face);
  return { presenter, kept, said, faces, view: presenter.view.getState, wait: services.clock.run };
}

function expectFlatAndApart(dice) {
  for (const die of dice) {
    const [x, y, z] = die.position;
    expect([within(TRAY, x, z), y < TRAY.floorY + 0.6, topFace(die.rotation).tilt < 0.09]).toEqual([
      true,
      true,
      true,
    ]);
    for (const other of dice)
      if (other !== die) expect(distance(die.position, other.position)).toBeGreaterThan(0.98);
  }
}

test('held dice stay as they lie, and the rest land flat beside them, however they are flung', () => {
  const random = seededRandom(1);
  let tray = STORED_TRAY.initial;
  let rethrows = 0;
  for (let round = 0; round < 120; round++) {
    const dice = withCount(tray.dice, 1 + Math.floor(random() * 12)).map((die, index) => ({
      ...die,
      held: index > 0 && random() < 0.4,
    }));
    expectFlatAndApart(dice);
    const flick = round % 2 ? { heading: 7 * random(), strength: random(), curve: 0 } : undefined;
    const thrown = throwFreeDice({ ...tray, dice }, random, flick);
    tray = thrown.tray;
    rethrows += thrown.clip.rethrows.length;
    expect(tray.dice.filter(({ held }) => held)).toEqual(dice.filter(({ held }) => held));
    expect(tray.history[0].filter(({ held }) => !held).map(({ face }) => face)).toEqual(thrown.clip.faces);
    expectFlatAndApart(tray.dice);
  }
  expect([rethrows > 0, tray.throws, tray.history.length]).toEqual([true, 120, 100]);
});

test('a throw is told only at rest, takes no other press meanwhile, and a reload gives no second try', () => {
  const { presenter, kept, said, faces, view, wait } = openTray();
  presenter.toggleHold(4);
  presenter.throw();
  wait(400);
  presenter.throw();
  presenter.toggleHold(0);
  presenter.addDice(1);
  expect([view().phase, view().history, said]).toEqual(['rolling', [], []]);
  const reloaded = openTray(new Map(kept));
  wait(10_000);
  const total = faces().reduce((sum, face) => sum + face);
  expect(said).toEqual([`${faces().slice(0, 4).join(', ')}, 5 held. Total ${total}.`]);
  expect([view().throws, reloaded.view()]).toEqual([1, JSON.parse(JSON.stringify(view()))]);
});

test('there are 1 to 12 dice, the held ones are taken away last, and with all held nothing is thrown', () => {
  const { presenter, said, faces, view } = openTray();
  presenter.addDice(20);
  expect(faces()).toHaveLength(12);
  presenter.toggleHold(2);
  presenter.addDice(-20);
  presenter.throw();
  expect([faces(), view().throws, said]).toEqual([[3], 0, ['Every die is held. Tap one to let it go.']]);
});

test('a stored tray opens whole, and a damaged one is refused', () => {
  const text = readFileSync('tests/samples/dice-tray-v1.json', 'utf8');
  const { dice, history } = parseStored(STORED_TRAY, text);
  expect([readDice(dice), history.length]).toEqual([history[0], 2]);
  expect(parseStored(STORED_TRAY, text.replace('"face":', '"face":9'))).toBe(null);
});
