/**
 * Keeps the browser's history in step with the route. The title is always the first entry, and other screens
 * replace each other above it, so Back leads to the title. A replay sits above the list that it came from.
 */
import { hashOf, isPlainTitle, type Route, routeFromHash, TITLE } from './routes';

interface Entry {
  route: Route;
  /** How many entries lie between this one and the title. */
  depth: number;
}

/** The parts of `window` that are used, so that a test can bring its own. */
export interface BrowserHistory {
  history: Pick<History, 'state' | 'pushState' | 'replaceState' | 'go'>;
  location: Pick<Location, 'pathname' | 'search' | 'hash'>;
  addEventListener(type: 'popstate', listener: () => void): void;
}

export interface RouteHistory {
  /** The route to show when the page loads: a link's, or else the title. */
  initial: Route;
  /** Makes this the current entry. */
  record(route: Route): void;
}

function isMatchList(route: Route): boolean {
  return route.screen === 'title' && route.dialog === 'matches';
}

/** `onTravel` hears of Back, Forward and a typed link. It returns false to stay on the current route. */
export function createRouteHistory(
  browser: BrowserHistory,
  onTravel: (route: Route) => boolean,
): RouteHistory {
  const { history, location } = browser;
  const initial = routeFromHash(location.hash) ?? TITLE;
  const stored: Entry | null = history.state;
  let current: Entry = stored ?? { route: TITLE, depth: 0 };
  /** `history.go` is asynchronous. Until it is done, the route that should be current waits here. */
  let pending: Route | null = null;

  function write(method: 'pushState' | 'replaceState', entry: Entry): void {
    current = entry;
    history[method](entry, '', location.pathname + location.search + hashOf(entry.route));
  }

  function go(steps: number, thenRecord: Route): void {
    pending = thenRecord;
    history.go(steps);
  }

  function record(route: Route): void {
    const { depth } = current;
    if (pending) pending = route;
    else if (isPlainTitle(route)) {
      if (depth > 0) go(-depth, route);
    } else if (depth === 0 || (route.screen === 'replay' && isMatchList(current.route))) {
      write('pushState', { route, depth: depth + 1 });
    } else if (depth > 1 && current.route.screen === 'replay' && route.screen !== 'replay') go(-1, route);
    // A closed replay may still lie ahead of the list. Only a push, from the title, drops it.
    else if (isMatchList(current.route) && route.screen !== 'title') go(-depth, route);
    else write('replaceState', { route, depth });
  }

  browser.addEventListener('popstate', () => {
    const [left, wanted] = [current, pending];
    const arrived: Entry | null = history.state;
    pending = null;
    // An entry with no state comes from a link. One to the current address replaces the current entry.
    if (!arrived && location.hash === hashOf(left.route)) return write('replaceState', left);
    if (arrived) current = arrived;
    else write('replaceState', { route: routeFromHash(location.hash) ?? TITLE, depth: left.depth + 1 });
    if (wanted) record(wanted);
    else if (!onTravel(current.route)) go(left.depth - current.depth, left.route);
  });

  if (!stored) write('replaceState', current);
  record(initial);
  return { initial, record };
}
