/** Which of the two pages a device gets: the 3D page, or the small controller, which can also draw a plain table. */

export type View = '3d' | 'controller' | 'plain';

const KEY = 'dumpster-dice/online/view';
/** In CSS pixels. A tablet is wider, and has room for the 3D page. */
const WIDEST_PHONE = 600;

/** A browser that blocks storage throws, so there the choice goes in the address. */
const PARAMETER = 'view';

function chosenView(): string | null {
  try {
    return sessionStorage.getItem(KEY) ?? new URLSearchParams(location.search).get(PARAMETER);
  } catch {
    return new URLSearchParams(location.search).get(PARAMETER);
  }
}

/** It lasts as long as the tab, so the next code that a phone scans makes it a controller again. */
export function rememberView(view: View): void {
  try {
    sessionStorage.setItem(KEY, view);
  } catch {
    history.replaceState(history.state, '', `?${PARAMETER}=${view}${location.hash}`);
  }
}

let foundNoWebGL = false;

/** False until it has been tried, as a controller has no need to start the graphics card. */
export function lacksWebGL(): boolean {
  return foundNoWebGL;
}

export function hasWebGL(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  foundNoWebGL = context === null;
  return !foundNoWebGL;
}

export function isPhone(): boolean {
  return matchMedia('(pointer: coarse)').matches && Math.min(screen.width, screen.height) <= WIDEST_PHONE;
}

export function firstView(): View {
  if (location.hash.startsWith('#room=')) {
    const chosen = chosenView() ?? (isPhone() ? 'controller' : '3d');
    if (chosen === 'controller' || chosen === 'plain') return chosen;
  }
  return hasWebGL() ? '3d' : 'plain';
}
