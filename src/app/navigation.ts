/** The current route, and the one way to change it. `router.ts` opens the screen for each route. */
import { createStore } from 'zustand/vanilla';
import { type LeaveWarning, screens } from './current-screen';
import { createRouteHistory } from './route-history';
import { isPlainTitle, type Route } from './routes';

/** Set while the player is being asked whether they really want to go to `route`. */
export const leaveQuestion = createStore<(LeaveWarning & { route: Route }) | null>(() => null);

/** On these screens Back closes a dialog first. The title's dialogs are routes, and a match is saved as it stands. */
const BACK_CLOSES_DIALOGS: Route['screen'][] = ['online', 'cup', 'free-roll', 'dice-tray'];

const routeHistory = createRouteHistory(window, (route) => {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  if (
    dialog &&
    !leaveQuestion.getState() &&
    isPlainTitle(route) &&
    BACK_CLOSES_DIALOGS.includes(currentRoute.getState().screen)
  ) {
    dialog.close();
    return false;
  }
  const warning = screens.getState().current?.leaveWarning?.();
  leaveQuestion.setState(warning ? { ...warning, route } : null, true);
  if (!warning) currentRoute.setState(route, true);
  return !warning;
});

export const currentRoute = createStore<Route>(() => routeHistory.initial);

export function navigate(route: Route): void {
  leaveQuestion.setState(null, true);
  routeHistory.record(route);
  // A copy, so that going to the same route again opens it afresh.
  currentRoute.setState({ ...route }, true);
}

/** Changes what the history and the address bar say of the open screen, without opening it again. */
export function relabelRoute(route: Route): void {
  routeHistory.record(route);
}

/** Returns a test of whether the player has navigated since, for code that awaits before it shows a screen. */
export function watchForNavigation(): () => boolean {
  const route = currentRoute.getState();
  return () => currentRoute.getState() !== route;
}
