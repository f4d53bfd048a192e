import { readdirSync } from 'node:fs';
import { defineConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';

export default defineConfig({
  sourceLocale: 'en',
  // A language is one file. English has none: it is in the source, and in the template `messages.pot`.
  locales: readdirSync('locales')
    .filter((name) => name.endsWith('.po'))
    .map((name) => name.replace(/\.po$/, '')),
  catalogs: [{ path: 'locales/{locale}', include: ['src'], exclude: ['**/*.d.ts'] }],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  orderBy: 'origin',
});
