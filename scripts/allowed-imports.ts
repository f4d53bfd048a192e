const HEADLESS = 'physics match net storage';
const I18N = 'i18n i18n/use-language';
const SHARED = `${HEADLESS} ${I18N} input audio presentation stage ui video`;
const CONTROLLER = `${HEADLESS} ${I18N} input presentation ui controller`;
const FREE_ROLL = 'free-roll/world free-roll dice-tray';
const GAME = 'games/*/rules games/* games/*/model games/*/browser';

/**
 * What each part of `src/` may import, besides its own files. `npm run lint` enforces it.
 *
 * - A file belongs to the row with the longest matching path. `*` is the importing file's own game.
 * - The `browser` row of a game is its `presenter/`, `scene/`, `ui/` and `screen.tsx`.
 * - `react` and `three` include the packages built on them. Other packages are open to all.
 * - `i18n` includes Lingui. The command line and the server run without its macros, so what they load may not have it.
 * - `type:` allows only `import type`.
 */
export const ALLOWED_IMPORTS: Record<string, string> = {
  physics: '',
  match: 'physics',
  i18n: '',
  'i18n/use-language': 'i18n react',
  input: 'physics i18n',
  audio: 'physics',
  storage: 'physics match',
  cup: 'physics match',
  net: 'physics match cup',
  presentation: 'physics match i18n audio',
  stage: 'physics match input presentation react three',
  ui: `match storage net ${I18N} input presentation react`,
  controller: 'physics match net i18n presentation react',
  video: `physics match storage ${I18N} audio presentation stage ui react three`,

  'free-roll/world': HEADLESS,
  'free-roll': `${SHARED} free-roll/world react three`,
  'dice-tray': `${SHARED} react three`,

  'games/*/rules': 'match/rules type:match',
  'games/*': `${HEADLESS} games/*/rules`,
  'games/*/model': `${HEADLESS} i18n presentation games/*/rules games/*`,
  'games/*/browser': `${SHARED} ${GAME} react three`,
  'games/*/controller': `${CONTROLLER} ${GAME} react`,
  'games/definitions': `${HEADLESS} games/*`,
  'games/progress': 'games/*',
  'games/screens': `${SHARED} ${GAME} games/definitions react`,
  'games/art': 'i18n ui games/*/browser games/definitions react',
  'games/controllers': 'i18n controller games/*/controller games/definitions react',

  app: `${SHARED} ${FREE_ROLL} cup controller games/definitions games/progress games/art games/screens games/controllers react three`,
  server: `${HEADLESS} cup games/definitions`,
  cli: `${HEADLESS} games/definitions server`,
};
