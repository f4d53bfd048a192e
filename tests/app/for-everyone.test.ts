import { expect, test } from 'vitest';
import { hostsChoice } from '../../src/app/online/room/follow-host';
import { nearestBox } from '../../src/input/spatial-focus';
import { needsTextFont } from '../../src/ui/one-typeface';
import { textScale } from '../../src/ui/text-scale';

test('zooming in leaves the text scale alone, so that text grows by the whole zoom', () => {
  const atZoom = (zoom) => textScale({ innerWidth: 1920 / zoom, innerHeight: 1080 / zoom, outerWidth: 1920 });
  expect(atZoom(2)).toBeCloseTo(atZoom(1));
  expect(textScale({ innerWidth: 960, innerHeight: 540, outerWidth: 960 })).toBeLessThan(atZoom(1));
});

test('only text with a letter that the display font lacks needs the text font', () => {
  expect(['Łucja wins!', 'Ștefan', 'Nguyễn', 'Zoe\u0308', 'Оля'].map(needsTextFont)).not.toContain(false);
  expect(['Zoë', 'Œuf', 'Søren… 2–6 →', '\u2068Ann\u2069 ★\ufe0e'].map(needsTextFont)).not.toContain(true);
});

test('the focus keeps to its row or column, and stops at the edge', () => {
  const box = (left, top) => ({ left, top, right: left + 40, bottom: top + 20 });
  const boxes = [box(0, 0), box(120, 0), box(45, 60), box(0, 100)];
  const moves = ['right', 'down', 'left', 'up'].map((direction) => nearestBox(boxes[0], boxes, direction));
  expect(moves).toEqual([1, 2, -1, -1]);
});

test("a phone on a result can tell the host's choice from a guest's", () => {
  const ready = (id) => ({ people: [1, 2].map((each) => ({ id: each, ready: each === id })) });
  const room = { game: 'classic', options: {}, host: 1, players: null, ...ready(0) };
  const changes = [ready(1), ready(2), { game: 'waste-war' }, { options: { startingDice: 3 } }];
  expect(changes.map((change) => hostsChoice(room, { ...room, ...change }))).toEqual([
    'rematch',
    null,
    'another-game',
    'another-game',
  ]);
});
