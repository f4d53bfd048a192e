import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inject } from 'vitest';
import { readCatalogues } from '../../scripts/i18n/catalogues';

const { messages, translations } = await readCatalogues();

/** Gives `say(english)`: a pattern for text that starts with that message in the language, whatever its values. */
export function wordsIn(code) {
  return (english) => {
    const patterns = messages
      .filter((message) => message.english === english)
      .map(({ id }) => (code === 'en' ? english : translations[code][id]))
      .map((text) =>
        text
          .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
          .replace(/\{\w+\}/g, '.*')
          .replace(/\s/g, '\\s'),
      );
    if (patterns.length === 0) throw new Error(`There is no message "${english}".`);
    return new RegExp(`^(${patterns.join('|')})`);
  };
}

/** The language whose catalogue for a page, `full` or `controller`, is the largest download in the built site. */
export function largestCatalogue(page) {
  const assets = join(inject('siteFolder'), 'assets');
  const sizes = readdirSync(assets).flatMap((name) => {
    const code = new RegExp(`^language\\.(.+)\\.${page}-`).exec(name)?.[1];
    return code ? { code, bytes: gzipSync(readFileSync(join(assets, name))).length } : [];
  });
  const [{ code, bytes }] = sizes.sort((a, b) => b.bytes - a.bytes);
  return { code, overEnglish: bytes - sizes.find((each) => each.code === 'en').bytes };
}
