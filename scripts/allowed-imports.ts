const HEADLESS = 'physics match net storage';
const SHARED = `${HEADLESS} input audio presentation stage ui video`;
const CONTROLLER = `${HEADLESS} input presentation ui controller`;
const FREE_ROLL = 'free-roll/world free-roll dice-tray';
const GAME = 'games/*/rules games/* games/*/model games/*/browser';

/**
 * What each part of `src/` may import, besides its own files. `npm run lint` enforces it.
 *
 * - A file belongs to the row with the longest matching path. `*` is the importing file's own game.
 * - The `browser` row of a game is its `presenter/`, `scene/`, `ui/` and `screen.tsx`.
 * - `react` and `three` include the packages built on them. Other packages are open to all.
 * - `type:` allows only `import type`.
 */
export const ALLOWED_IMPORTS: Record<string, string> = {
  physics: '',
  match: 'physics',
  input: 'physics',
  audio: 'physics',
  storage: 'physics match',
  cup: 'physics match',
  net: 'physics match cup',
  presentation: 'physics match audio',
  stage: 'physics match input presentation react three',
  ui: 'match storage net input presentation react',
  controller: 'physics match net presentation react',
  video: 'physics match storage audio presentation stage ui react three',

  'free-roll/world': HEADLESS,
  'free-roll': `${SHARED} free-roll/world react three`,
  'dice-tray': `${SHARED} react three`,

  'games/*/rules': 'match/rules type:match',
  'games/*': `${HEADLESS} games/*/rules`,
  'games/*/model': `${HEADLESS} presentation games/*/rules games/*`,
  'games/*/browser': `${SHARED} ${GAME} react three`,
  'games/*/controller': `${CONTROLLER} ${GAME} react`,
  'games/definitions': `${HEADLESS} games/*`,
  'games/progress': 'games/*',
  'games/screens': `${SHARED} ${GAME} games/definitions react`,
  'games/art': 'ui games/*/browser games/definitions react',
  'games/controllers': 'controller games/*/controller games/definitions react',

  app: `${SHARED} ${FREE_ROLL} cup controller games/definitions games/progress games/art games/screens games/controllers react three`,
  server: `${HEADLESS} cup games/definitions`,
  cli: `${HEADLESS} games/definitions server`,
};
