import { i18n } from '@lingui/core';
import { expect, onTestFinished, test } from 'vitest';
import { sourceFaults, translationFaults } from '../../scripts/i18n/message-faults';
import { resultHeadline } from '../../src/app/match/result-headline';
import { formatList, formatNumber, sentences } from '../../src/i18n/format';
import { formatLocales, matchLanguage } from '../../src/i18n/match-language';
import { hasDefaultName, newPerson, typedName } from '../../src/match/seat';
import { asSeen } from '../../src/match/visible-name';
import { distinctNames, shownName } from '../../src/presentation/names';
import { speak } from './speak';

const DICE = '{name} has {count, plural, one {# die} other {# dice}} <0>left</0>';

test.for([
  ['{name}: <0>残り</0>{count}個', []],
  ['', ['it is not translated']],
  ['{nombre} <0>tiene</0> {count}', ['{name} is missing', '{nombre} is not in the English']],
  ['{name} {count}', ['<0> is missing', '</0> is missing']],
  ["d'{name} qu'il <0>{count}</0>", ['{name} is missing']],
  ['{name} <0>{count, plural, one {#}}</0>', [expect.stringContaining('no "other" branch')]],
  ['{name <0>{count}</0>', [expect.stringContaining('not a valid ICU message')]],
])('the check of the translation %j', ([translation, faults]) => {
  expect(translationFaults(DICE, translation)).toEqual(faults);
});

test('a placeholder needs a name', () => {
  expect([sourceFaults(DICE), sourceFaults('{0} wins')]).toEqual([[], [expect.stringContaining('{0}')]]);
});

test.for([
  [['es-MX', 'en'], 'es'],
  [['it', 'de-AT', 'en'], 'de'],
  [['PT-pt'], 'pt-PT'],
  [['pt-AO'], 'pt'],
  [['zh-TW'], 'zh-CN'],
  [['it'], 'en'],
  [[], 'en'],
])('a browser that wants %j gets %s', ([wanted, code]) => {
  const offered = ['en', 'de', 'es', 'pt-PT', 'pt', 'zh-CN'].map((each) => ({ code: each }));
  expect(matchLanguage(offered, wanted).code).toBe(code);
});

test("numbers follow the browser's region, but never another language", () => {
  expect(formatLocales('es', ['en-US', 'es-MX'])).toEqual(['es-MX', 'es']);
  expect(formatLocales('en', ['en-US@posix', 'de-DE'])).toEqual(['en']);
});

test('lists, numbers and runs of sentences follow the language', async () => {
  await speak('de', onTestFinished);
  expect([formatList(['A', 'B', 'C']), formatNumber(1234.5, 1)]).toEqual(['A, B und C', '1.234,5']);
  expect([sentences('Eins.', false, 'Zwei.'), sentences('一。', '二。')]).toEqual([
    'Eins. Zwei.',
    '一。二。',
  ]);
});

test('someone who gave no name is called by their colour in each language, but a typed name never changes', async () => {
  await speak('es', onTestFinished);
  const unnamed = newPerson([]);
  expect(unnamed.name).toBe('Red');
  expect(distinctNames([unnamed.name, unnamed.name]).map((name) => shownName(name))).toEqual([
    'Rojo',
    'Rojo 2',
  ]);
  for (const typed of ['Red', 'Red 2', 'Rojo', 'Rusty'])
    expect(asSeen(shownName(typedName(typed)))).toBe(asSeen(typed));
  expect(hasDefaultName({ ...unnamed, name: typedName('Red') })).toBe(false);
});

test.for(['\\x41\\u0042', '{name}', "#'{", '<0>a</0>', '$&'])(
  'the name %s stays as it is in a sentence',
  async (name) => {
    await speak('fr', onTestFinished);
    const seats = [name, 'Ben'].map((each) => ({ name: each, colour: 'red' }));
    expect([i18n.locale, resultHeadline(seats, { winners: [0] })]).toEqual([
      'fr',
      expect.stringContaining(name),
    ]);
  },
);
