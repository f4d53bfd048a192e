import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { readCatalogues } from './catalogues.ts';

const MODULE = 'virtual:languages';

/** Compiles each language to a JSON file, and lists them in the module `virtual:languages`. */
export function cataloguesPlugin(): Plugin {
  return {
    name: 'catalogues',
    resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
    load: {
      filter: { id: new RegExp(`^\0${MODULE}$`) },
      async handler() {
        const { messages, translations } = await readCatalogues();
        const entries = Object.entries({ en: {} as Record<string, string>, ...translations }).map(
          ([code, texts]) => {
            const source = JSON.stringify(
              Object.fromEntries(
                messages.map(({ id, english }) => [id, compileMessage(texts[id] || english)]),
              ),
            );
            const url =
              this.environment.mode === 'dev'
                ? JSON.stringify(`data:application/json,${encodeURIComponent(source)}`)
                : `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `language-${code}.json`, source })}`;
            return `{ code: '${code}', name: '${code}', url: ${url} }`;
          },
        );
        return `export const LANGUAGES = [${entries.join(', ')}];`;
      },
    },
  };
}
