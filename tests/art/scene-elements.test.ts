import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as three from 'three';
import { expect, test } from 'vitest';
import { SCENE_ELEMENTS } from '../../src/stage/canvas/scene-root';

/** These are SVG or HTML elements too. */
const NOT_THREE = ['Path'];

test('the classes that scenes use as JSX elements are exactly those registered', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.tsx'));
  const tags = files.flatMap((file) => [
    ...readFileSync(join('src', file), 'utf8').matchAll(/<([a-z]\w*)[\s/>]/g),
  ]);
  const used = tags
    .map(([, tag]) => tag[0].toUpperCase() + tag.slice(1))
    .filter((name) => name in three && !NOT_THREE.includes(name));
  expect(new Set(used)).toEqual(new Set(Object.keys(SCENE_ELEMENTS)));
});
