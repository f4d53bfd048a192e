import { transformAsync } from '@babel/core';
import linguiMacros from '@lingui/babel-plugin-lingui-macro';
import { getConfig } from '@lingui/conf';
import type { Plugin } from 'vite';

/** Expands Lingui's macros. In a production build that leaves only each message's id in the code. */
export function macrosPlugin(): Plugin {
  const linguiConfig = getConfig();
  return {
    name: 'lingui-macros',
    enforce: 'pre',
    config: () => ({ optimizeDeps: { exclude: ['@lingui/core/macro', '@lingui/react/macro'] } }),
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
          plugins: [[linguiMacros, { linguiConfig }]],
        });
        return { code: expanded?.code ?? source, map: expanded?.map };
      },
    },
  };
}
