import type { MatchSetup } from '../match/record';

/** Where the player is. It is plain data, as it is kept in the browser's history. */
export type Route =
  /**
   * `dialog` is one of the title's own, or the id of a game's. `setup` is what the set-up dialog starts from, and
   * `player` is whom a game's dialog is about, if not the main player. `link` is what opened that dialog.
   */
  | { screen: 'title'; dialog?: string; setup?: MatchSetup; player?: string; link?: string }
  /** It becomes a `match` route as soon as the match is saved. */
  | { screen: 'new-match'; setup: MatchSetup }
  | { screen: 'match' | 'replay'; key: string }
  /** The cup at this screen, wherever it has got to. */
  | { screen: 'cup' }
  /** `setup` is the match to play after the practice. */
  | { screen: 'practice'; setup: MatchSetup }
  | { screen: 'dice-tray' }
  /** `link` is the part of the address after the `#`: a shared throw, or a room. */
  | { screen: 'free-roll' | 'online'; link?: string };

export const TITLE: Route = { screen: 'title' };

const TRAY_HASH = '#tray';

/** The route that a link names, if it names one. */
export function routeFromHash(hash: string): Route | null {
  if (hash.startsWith('#throw=')) return { screen: 'free-roll', link: hash.slice(1) };
  if (hash === TRAY_HASH) return { screen: 'dice-tray' };
  if (hash.startsWith('#round=')) return { screen: 'title', dialog: 'round', link: hash.slice(1) };
  return hash.startsWith('#room=') ? { screen: 'online', link: hash.slice(1) } : null;
}

export function hashOf(route: Route): string {
  if (route.screen === 'dice-tray') return TRAY_HASH;
  return 'link' in route && route.link ? `#${route.link}` : '';
}

export function isPlainTitle(route: Route): boolean {
  return route.screen === 'title' && !route.dialog;
}
