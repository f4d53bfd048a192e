import { type PluginObj, transformAsync } from '@babel/core';
import linguiMacros from '@lingui/babel-plugin-lingui-macro';
import { getConfig } from '@lingui/conf';
import type { Plugin } from 'vite';
import { readCatalogues, shortIds } from './catalogues.ts';

/** It runs when the macros have been expanded. */
function replaceIds(ids: ReadonlyMap<string, string>): PluginObj {
  return {
    visitor: {
      Program: {
        exit: (program) =>
          program.traverse({
            StringLiteral({ node }) {
              node.value = ids.get(node.value) ?? node.value;
            },
          }),
      },
    },
  };
}

/** Expands Lingui's macros. In a production build that leaves only each message's number in the code. */
export function macrosPlugin(): Plugin {
  const linguiConfig = getConfig();
  let ids = new Map<string, string>();
  return {
    name: 'lingui-macros',
    enforce: 'pre',
    config: () => ({ optimizeDeps: { exclude: ['@lingui/core/macro', '@lingui/react/macro'] } }),
    async buildStart() {
      if (this.environment.mode === 'build') ids = shortIds((await readCatalogues()).messages);
    },
    transform: {
      // Babel is slow, so it sees only the files that need it.
      filter: { id: /\/src\/.*\.tsx?$/, code: /@lingui\/(core|react)\/macro/ },
      async handler(source, filename) {
        const expanded = await transformAsync(source, {
          filename,
          babelrc: false,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins: [[linguiMacros, { linguiConfig }], replaceIds(ids)],
        });
        return { code: expanded?.code ?? source, map: expanded?.map };
      },
    },
  };
}
