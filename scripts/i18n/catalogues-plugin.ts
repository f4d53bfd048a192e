import { existsSync, readFileSync } from 'node:fs';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { EARLY_TEXT } from '../../src/i18n/early-text.ts';
import { reachableFrom } from '../import-rules.ts';
import { type Message, readCatalogues, shortIds } from './catalogues.ts';

const MODULE = 'virtual:languages';
const CONTROLLER = 'src/app/controller/start-controller.tsx';

/** English comes first, and stands in for any message that a language lacks. */
async function readLanguages(): Promise<{
  messages: Message[];
  languages: [string, Record<string, string>][];
}> {
  const { messages, translations } = await readCatalogues();
  return { messages, languages: Object.entries({ en: {}, ...translations }) };
}

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** Compiles each language to JSON files, and lists them in the module `virtual:languages`. */
export function cataloguesPlugin(): Plugin {
  return {
    name: 'catalogues',
    resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
    load: {
      filter: { id: new RegExp(`^\0${MODULE}$`) },
      async handler() {
        const { messages, languages } = await readLanguages();
        const inController = reachableFrom(CONTROLLER, (file) =>
          existsSync(file) ? readFileSync(file, 'utf8') : undefined,
        );
        const pages = {
          full: messages,
          controller: messages.filter(({ files }) => files.some((file) => inController.has(file))),
        };
        const isDev = this.environment.mode === 'dev';
        const ids = shortIds(isDev ? [] : messages);
        const entries = languages.map(([code, texts]) => {
          const urls = Object.entries(pages).map(([page, shown]) => {
            const compiled = shown.map(({ id, english }) => [
              ids.get(id) ?? id,
              compileMessage(texts[id] || english),
            ]);
            const source = JSON.stringify(Object.fromEntries(compiled));
            if (isDev)
              return `${page}: ${JSON.stringify(`data:application/json,${encodeURIComponent(source)}`)}`;
            const file = this.emitFile({ type: 'asset', name: `language.${code}.${page}.json`, source });
            return `${page}: import.meta.ROLLUP_FILE_URL_${file}`;
          });
          return `{ code: '${code}', name: ${JSON.stringify(ownName(code))}, urls: { ${urls.join(', ')} } }`;
        });
        return `export const LANGUAGES = [${entries.join(', ')}];`;
      },
    },
    async transformIndexHtml() {
      const inLanguage = (texts: Record<string, string>): object =>
        Object.fromEntries(
          Object.entries(EARLY_TEXT).map(([name, lines]) => [name, lines.map((line) => texts[line] || line)]),
        );
      const table = (await readLanguages()).languages.map(([code, texts]) => [code, inLanguage(texts)]);
      const children = JSON.stringify(Object.fromEntries(table)).replaceAll('<', '\\u003c');
      return [
        { tag: 'script', attrs: { type: 'application/json', id: 'early-text' }, children, injectTo: 'head' },
      ];
    },
  };
}
