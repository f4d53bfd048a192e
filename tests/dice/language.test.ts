import { i18n } from '@lingui/core';
import { afterEach, expect, test } from 'vitest';
import { placed } from '../../src/games/dice/model/captions';
import { wordedOnRead } from '../../src/games/dice/ui/challenges/attempt';
import { STAND_IN_NAMES, typedName } from '../../src/match/seat';
import { shownName } from '../../src/presentation/names';
import { inTwoLines } from '../../src/video/titles';

function speakGerman() {
  i18n.loadAndActivate({ locale: 'de', messages: { Red: 'Rot', Ghost: 'Geist' } });
}

afterEach(() => i18n.activate('en', ['en-GB']));

test('a caption names a nameless player in the language of the moment', () => {
  const caption = () => placed({ seat: 0, face: 3 }, ['Red']);
  expect(caption()).toContain('Red');
  speakGerman();
  expect(caption()).toContain('Rot');
});

test('the ghost is translated, but not a player who typed its name', () => {
  speakGerman();
  expect(shownName(STAND_IN_NAMES.ghost)).toBe('Geist');
  expect(shownName(typedName('Ghost'))).toMatch(/^Ghost/);
});

test("a challenge's result follows a change of language", () => {
  const result = wordedOnRead(() => ({ headline: shownName('Ghost'), note: null, actions: [] }));
  expect(result.headline).toBe('Ghost');
  speakGerman();
  expect(result.headline).toBe('Geist');
});

test("a video's caption breaks near its middle, also in a script without spaces", () => {
  expect(inTwoLines("Ann's 4 is dumped: the 4 is taken.")).toEqual(["Ann's 4 is dumped:", 'the 4 is taken.']);
  const japanese = 'サイコロがふたから落ちたので、もう一度投げます。';
  const lines = inTwoLines(japanese);
  expect(lines.join('')).toBe(japanese);
  expect(Math.abs(lines[0].length - lines[1].length)).toBeLessThan(6);
  expect(inTwoLines('Avalanche!')).toEqual(['Avalanche!']);
});
