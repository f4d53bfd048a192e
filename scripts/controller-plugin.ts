/**
 * Builds the controller's page with Preact, as React alone would take nearly half of its 150 kB.
 * The two pages share their source, so the controller gets its own copy of each module that it imports.
 * Each copy is then trimmed to what the controller uses.
 */
import type { Plugin } from 'vite';

const ENTRY = /\/src\/app\/controller\/start-controller\.tsx$/;
const COPY = '?controller';
/** The project's own code, and the one package that imports React. */
const COPIED = /^(?!.*\/node_modules\/).*\.tsx?$|\/node_modules\/zustand\//;

const PREACT: Record<string, string> = {
  react: 'preact/compat',
  'react/jsx-runtime': 'preact/compat/jsx-runtime',
  'react-dom': 'preact/compat',
  'react-dom/client': 'preact/compat/client',
};

export const controllerPlugin: Plugin = {
  name: 'controller',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer, options) {
    const inController = importer?.endsWith(COPY);
    if (!inController && !source.endsWith('/start-controller')) return null;
    const wanted = (inController && PREACT[source]) || source;
    const resolved = await this.resolve(wanted, importer?.replace(COPY, ''), options);
    if (!resolved && wanted !== source) this.error(`${wanted} is not installed. Run npm ci.`);
    const isCopied = resolved && (inController ? COPIED : ENTRY).test(resolved.id);
    return isCopied ? { ...resolved, id: resolved.id + COPY } : resolved;
  },
};
