import { expect, test } from 'vitest';
import { cardName, describePlay, pileAsks, rangeName } from '../../src/games/dino-dump/model/card-text';
import { writeCards } from '../../src/games/dino-dump/presenter/lettering';
import { DESIGN, SHEET } from '../../src/games/dino-dump/presenter/sprite-sheet';
import { CARDS } from '../../src/games/dino-dump/rules/cards';
import { rangeOf } from '../../src/games/dino-dump/rules/plays';
import { describeRange, nameOf } from '../../src/games/dino-dump/text';
import { cards } from './position';

test('in English, the page and the command line name every card and range alike', () => {
  expect(CARDS.map(cardName)).toEqual(CARDS.map(nameOf));
  for (const range of CARDS.map((card) => rangeOf([card]))) {
    expect([rangeName(range), pileAsks(range)]).toEqual([
      describeRange(range),
      `The pile asks for ${describeRange(range)}.`,
    ]);
  }
});

test.each([
  ['y7', 'a yellow 7'],
  ['r7 b7', 'two 7s'],
  ['r2 r2 g2 g2 b2 b2 y2 y2', 'eight 2s'],
  ['g5 g3 g4', 'green 3-4-5'],
])('the play %s is called %s', (text, words) => expect(describePlay(cards(text))).toBe(words));

/** A canvas whose letters are each `em` of the type's size wide. It lists where each line's ends and top are. */
function written(em) {
  const lines = [];
  const brush = {
    canvas: { width: SHEET.columns * DESIGN.width },
    setTransform() {},
    strokeText() {},
    measureText: (text) => ({ width: text.length * em * Number.parseFloat(brush.font) }),
    fillText(text, x, _y, maxWidth) {
      const { width } = brush.measureText(text);
      lines.push({ text, right: x + Math.min(width, maxWidth) / 2, squeezed: maxWidth / width });
    },
  };
  writeCards(brush);
  return lines;
}

test('words that are too wide for a card are made smaller, and only a little narrower', () => {
  const lines = written(1.5);
  expect(lines.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['TRICERATOPS', 'SEE ME', 'Go again!', 'DUMP']),
  );
  expect(lines.filter(({ right, squeezed }) => right > DESIGN.width - 9 || squeezed < 0.849)).toEqual([]);
});
