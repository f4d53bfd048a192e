import { build } from 'vite';

/** A script that leaves the hash of a thousand throws in `window.throwHash`. It is minified, as the game is. */
export async function throwHashScript() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'tests/physics/throw-hash.ts', name: 'physics', formats: ['iife'] },
    },
  });
  return `${output[0].code}; setTimeout(() => { window.throwHash = physics.throwHash(1000); });`;
}

/** Runs in the page. */
export function addScript(textContent) {
  document.head.append(Object.assign(document.createElement('script'), { textContent }));
}
