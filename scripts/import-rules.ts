/** Checks one source file against the table in `allowed-imports.ts`. */
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { ALLOWED_IMPORTS } from './allowed-imports.ts';

interface Import {
  specifier: string;
  typeOnly: boolean;
  offset: number;
}

/** Packages that need a row's permission, and the permissions that each needs. */
const VIEW_PACKAGES: [pattern: RegExp, needs: string[]][] = [
  [/^(react|react-dom|zustand(?!\/(vanilla|middleware)))(\/|$)/, ['react']],
  [/^@lingui\/react/, ['i18n', 'react']],
  [/^@lingui\//, ['i18n']],
  [/^three([-/]|$)/, ['three']],
  [/^@react-three\//, ['react', 'three']],
];

function importsOf(file: string, source: string): Import[] {
  const found: Import[] = [];
  const add = (from: { start: number; value?: unknown } | null, typeOnly: boolean): void => {
    if (typeof from?.value === 'string') found.push({ specifier: from.value, typeOnly, offset: from.start });
  };
  new Visitor({
    ImportDeclaration: (node) => add(node.source, node.importKind === 'type'),
    ExportAllDeclaration: (node) => add(node.source, node.exportKind === 'type'),
    ExportNamedDeclaration: (node) => add(node.source, node.exportKind === 'type'),
    ImportExpression: (node) => add(node.source, false),
    TSImportType: (node) => add(node.source, true),
  }).visit(parseSync(file, source).program);
  return found;
}

/** Where a path is in the table. `module` is the path within `src/`, with no extension. */
function locate(path: string): { module: string; row?: string; game?: string } {
  const module = posix.relative('src', path).replace(/\.[jt]sx?$/, '');
  const game = /^games\/([^/]+)\//.exec(module)?.[1];
  const general = module
    .replace(/^games\/[^/]+\//, 'games/*/')
    .replace(/^games\/\*\/(presenter\/|scene\/|ui\/|screen$)/, 'games/*/browser/');
  const [row] = Object.keys(ALLOWED_IMPORTS)
    .filter((each) => `${general}/`.startsWith(`${each}/`))
    .sort((a, b) => b.length - a.length);
  return { module, row, game };
}

/** One message for each forbidden import. `file` starts with `src/`. */
export function forbiddenImports(file: string, source: string): string[] {
  const { row, game } = locate(file);
  if (!row) return [`${file}: no row of the table covers this file`];
  const allowed = [row, ...ALLOWED_IMPORTS[row].split(' ')];

  function isAllowed({ specifier, typeOnly }: Import): boolean {
    if (!specifier.startsWith('.')) {
      const needs = VIEW_PACKAGES.find(([pattern]) => pattern.test(specifier))?.[1] ?? [];
      return needs.every((name) => allowed.includes(name));
    }
    const path = posix.join(posix.dirname(file), specifier);
    if (/^(models\/|textures\/|package\.json$)/.test(path)) return true;
    const target = locate(path);
    if (!target.row || (game && target.game && game !== target.game)) return false;
    return [target.row, target.module].some(
      (name) => allowed.includes(name) || (typeOnly && allowed.includes(`type:${name}`)),
    );
  }

  return importsOf(file, source)
    .filter((each) => !isAllowed(each))
    .map(({ specifier, offset }) => {
      const line = source.slice(0, offset).split('\n').length;
      return `${file}:${line}: ${row} may not import '${specifier}'`;
    });
}

/** A file's source, or undefined if there is no such file. */
type Read = (file: string) => string | undefined;

/** Every file that `entry` can load, with a chain of imports that leads to it. Imports of types load nothing. */
export function reachableFrom(entry: string, read: Read): Map<string, string> {
  const chains = new Map([[entry, entry]]);
  // A map's iterator also visits the entries that are added on the way.
  for (const [file, chain] of chains) {
    for (const { specifier, typeOnly } of importsOf(file, read(file) ?? '')) {
      const path = !typeOnly && specifier.startsWith('.') && posix.join(posix.dirname(file), specifier);
      const target = path && [`${path}.ts`, `${path}.tsx`].find((each) => read(each) !== undefined);
      if (target && !chains.has(target)) chains.set(target, `${chain} -> ${target}`);
    }
  }
  return chains;
}

/** One message for each way in which 3D code can be reached from `entry`. */
export function chainsTo3d(entry: string, read: Read): string[] {
  return [...reachableFrom(entry, read)].flatMap(([file, chain]) =>
    importsOf(file, read(file) ?? '')
      .filter(({ specifier, typeOnly }) => !typeOnly && /^(three|@react-three)([-/]|$)/.test(specifier))
      .map(({ specifier }) => `${chain} -> ${specifier}`),
  );
}
