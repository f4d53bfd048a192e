import { expect, test } from 'vitest';
import { ALLOWED_IMPORTS } from '../../scripts/allowed-imports';
import { chainsTo3d, forbiddenImports } from '../../scripts/import-rules';

test.each([
  ['match/host.ts', "import { a } from '../physics/random'"],
  ['storage/browser.ts', "import { a } from 'zustand/vanilla'"],
  ['stage/alley/Alley.tsx', "import a from '../../../models/alley.glb?url'"],
  ['games/new/rules/a.ts', "import { a } from '../../../match/rules'"],
  ['games/new/rules/a.ts', "import type { A } from '../../../match/game'"],
  ['games/new/bots/a.ts', "import { a } from '../rules/a'"],
  ['games/new/screen.tsx', "import { a } from './ui/A'; import 'three'; import './definition'"],
  ['games/definitions.ts', "import('./new/definition')"],
  ['games/art.ts', "import './new/ui/art'"],
  ['games/screens.ts', "import('./new/screen')"],
  ['app/main.tsx', "import '../games/screens'; import '../free-roll/world/link'"],
  ['cli/main.ts', "import '../server/server'; import '../games/definitions'"],
])('%s may: %s', (file, source) => {
  expect(forbiddenImports(`src/${file}`, source)).toEqual([]);
});

test.each([
  ['physics/a.ts', "import type { A } from '../match/rules'"],
  ['match/a.ts', "export * from '../games/definitions'"],
  ['match/a.ts', "type A = import('../games/new/rules/types').A"],
  ['ui/a.tsx', "export { a } from '../games/screens'"],
  ['net/a.ts', "import 'react'"],
  ['storage/a.ts', "import 'zustand'"],
  ['server/a.ts', "import 'three/addons/a.js'"],
  ['server/a.ts', "import '../games/screens'"],
  ['server/a.ts', "import '../cli/main'"],
  ['server/a.ts', "import '../../tests/a'"],
  ['app/a.ts', "import('../games/new/screen')"],
  ['free-roll/world/a.ts', "import '@react-three/fiber'"],
  ['free-roll/world/a.ts', "import '../ui/A'"],
  ['free-roll/ui/a.ts', "import '../../games/new/definition'"],
  ['games/definitions.ts', "import('./new/screen')"],
  ['games/new/rules/a.ts', "import { a } from '../../../match/host'"],
  ['games/new/rules/a.ts', "import '../bots/a'"],
  ['games/new/definition.ts', "import './presenter/a'"],
  ['games/new/definition.ts', "import '../../stage/a'"],
  ['games/new/definition.ts', "import '../other/definition'"],
  ['games/new/model/a.ts', "import '../presenter/a'"],
  ['games/new/model/a.ts', "import 'react'"],
  ['games/new/ui/a.tsx', "import '../../other/ui/a'"],
  ['games/new/ui/a.tsx', "import '../../definitions'"],
  ['games/new/ui/a.tsx', "import '../../../app/services'"],
])('%s may not: %s', (file, source) => {
  expect(forbiddenImports(`src/${file}`, `\n${source}`)).toEqual([
    expect.stringMatching(`^src/${file}:2: .* may not import`),
  ]);
});

test('a new top-level folder needs a row', () => {
  expect(forbiddenImports('src/new/a.ts', '')).toEqual([expect.stringContaining('no row')]);
});

test('no row reaches React or three through another row without being allowed them itself', () => {
  const drawsUi = (row) => /\b(react|three)\b/.test(ALLOWED_IMPORTS[row] ?? '');
  const leaks = Object.entries(ALLOWED_IMPORTS).filter(
    ([row, allowed]) => !drawsUi(row) && allowed.split(' ').some(drawsUi),
  );
  expect(leaks).toEqual([]);
});

test('3D is found behind any chain of imports from a controller, except imports of types', () => {
  const files = {
    'src/pad.tsx': "import './hud'; import type { A } from './scene'",
    'src/hud.ts': "import './pad'; import('./ui/dice')",
    'src/ui/dice.tsx': "import '@react-three/fiber'",
    'src/scene.ts': "import 'three'",
  };
  expect(chainsTo3d('src/pad.tsx', (file) => files[file])).toEqual([
    'src/pad.tsx -> src/hud.ts -> src/ui/dice.tsx -> @react-three/fiber',
  ]);
});
