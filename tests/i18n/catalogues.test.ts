import { openSync } from 'fontkit';
import { expect, test } from 'vitest';
import { readCatalogues } from '../../scripts/i18n/catalogues';

const { messages, translations } = await readCatalogues();
const inLanguage = (code, english) =>
  translations[code][messages.find((each) => each.english === english).id];

const TYPEFACES = ['lilita-one/files/lilita-one-latin-400', 'nunito/files/nunito-latin-700'].map((name) =>
  openSync(`node_modules/@fontsource/${name}-normal.woff2`),
);
/** What `fonts.css` leaves to the system. */
const JAPANESE = /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/g;

const undrawn = (text) =>
  [...new Set(text.replace(/[\s\u00ad\u2060]/g, ''))].filter((letter) =>
    TYPEFACES.some((typeface) => !typeface.hasGlyphForCodePoint(letter.codePointAt(0))),
  );

test.for(['es', 'fr', 'de', 'pt', 'ja'])('both typefaces have every letter of %s', (code) => {
  const text = Object.values(translations[code]).join('');
  expect(undrawn(`${code === 'ja' ? text.replace(JAPANESE, '') : text}ж`)).toEqual(['ж']);
});

test.for(Object.keys(translations))('DUMP and DASH in %s are short, and start differently', (code) => {
  const [dump, dash] = ['DUMP', 'DASH'].map((word) => [...inLanguage(code, word)]);
  expect(Math.max(dump.length, dash.length)).toBeLessThanOrEqual(8);
  expect(dump[0]).not.toBe(dash[0]);
});

test.for(Object.keys(translations))('in %s, a sentence names a button as the button does', (code) => {
  const quoting = messages.flatMap(({ id, english }) =>
    [
      'Export the record',
      'Back up everything',
      'I was on another device',
      'Play together',
      'Deleted players',
      'Stack cans',
      'Whole alley',
      'Ready',
      'Clear',
    ]
      .filter((label) => new RegExp(`[a-z] "?${label}\\b`).test(english))
      .map((label) => [translations[code][id], inLanguage(code, label).replaceAll('\u2060', '')]),
  );
  expect(quoting.length).toBeGreaterThan(9);
  expect(quoting.filter(([sentence, label]) => !sentence.includes(label))).toEqual([]);
});
