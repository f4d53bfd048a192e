/** Two libraries bring along code that the game never runs, and that the bundler can't drop without help. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as three from 'three';
import type { Plugin } from 'vite';

/** The classes of three that the source writes as elements, as in `<mesh>`. */
function usedElements(): string[] {
  const tags = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx'))
    .flatMap((file) => readFileSync(join('src', file), 'utf8').match(/(?<=<)[a-z]\w*/g) ?? []);
  return Object.keys(three).filter((name) => tags.includes(name[0].toLowerCase() + name.slice(1)));
}

/** Fiber's canvas registers every class of three as an element. This has it register only those in use. */
export const slimThree: Plugin = {
  name: 'slim-three',
  apply: 'build',
  transform: {
    filter: { id: /react-three-fiber\.esm\.js$/ },
    handler(source) {
      const elements = usedElements().map((name) => `${name}: THREE.${name}`);
      return { code: source.replace('extend(THREE)', `extend({ ${elements.join(', ')} })`), map: null };
    },
  },
};

const SCHEMA = '\0schema-encoding';
const NO_SERIALIZER = '\0no-schema-serializer';

/** Rooms send only messages, so the client needs Colyseus's encoding of numbers and strings, but not its shared state. */
export const slimColyseus: Plugin = {
  name: 'slim-colyseus',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^@colyseus\/schema$|\/SchemaSerializer\.mjs$/ },
    handler: (id) => (id === '@colyseus/schema' ? SCHEMA : NO_SERIALIZER),
  },
  load(id) {
    const from = (name: string): string =>
      `export { ${name} } from ${JSON.stringify(resolve(`node_modules/@colyseus/schema/src/encoding/${name}.ts`))};`;
    if (id === SCHEMA) return from('encode') + from('decode');
    return id === NO_SERIALIZER
      ? 'export class SchemaSerializer {} export function getStateCallbacks() {}'
      : null;
  },
};
