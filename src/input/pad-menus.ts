/** Works the page's own controls from a gamepad: the D-pad or the stick moves, A presses, B closes, and Start pauses. */
import { connectedPads, listenToPads, type PadPress, readStick } from './gamepads';
import { type Direction, nearestBox } from './spatial-focus';

/** Buttons in the standard layout. */
const [A, B, START] = [0, 1, 9];
const D_PAD: Record<number, Direction> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const CONTROLS = ':is(button, input, select, a[href], summary):not(:disabled, [tabindex="-1"], [inert] *)';
const STICK_POLL_MS = 50;
/** The game polls for the same press, and must see it before a dialog closes. */
const AFTER_GAME_MS = 16;

/** What else may want the buttons: a game in play, a dialog that tests them, or one that is learning a new one. */
export type PadUse = 'play' | 'test' | 'rebind';
const uses: Record<PadUse, number> = { play: 0, test: 0, rebind: 0 };

/** Keeps the menus off the buttons, until the function that is returned is called. */
export function claimPads(use: PadUse): () => void {
  uses[use] += 1;
  // The press that ended the claim may not have reached the menus' own poll yet.
  return () => void setTimeout(() => uses[use]--, AFTER_GAME_MS);
}

const topDialog = (): HTMLDialogElement | undefined =>
  document.activeElement?.closest<HTMLDialogElement>('dialog[open]') ??
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
const menusAreOff = (): boolean => uses.rebind > 0 || (uses.play > 0 && !topDialog());

function focusedControl(): HTMLElement | undefined {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(CONTROLS) ? activeElement : undefined;
}

function move(direction: Direction): void {
  const from = focusedControl();
  if (from instanceof HTMLInputElement && from.type === 'range' && /left|right/.test(direction)) {
    from.stepUp(direction === 'right' ? 1 : -1);
    from.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const scope = topDialog() ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter((each) => each.offsetWidth > 1);
  const boxes = controls.map((each) => each.getBoundingClientRect());
  const next = from
    ? controls[nearestBox(from.getBoundingClientRect(), boxes, direction)]
    : (controls.find((each) => each.matches('.primary')) ?? controls[0]);
  if (next) {
    next.focus();
    // Browsers draw the focus only after a key, so the styles need this.
    next.setAttribute('data-pad-focus', '');
    next.addEventListener('blur', () => next.removeAttribute('data-pad-focus'), { once: true });
  } else if (direction === 'up' || direction === 'down') {
    scope.querySelector('.dialog-body')?.scrollBy(0, (direction === 'up' ? -innerHeight : innerHeight) / 3);
  }
}

function pressFocused(): void {
  const control = focusedControl();
  if (!control) {
    // A result's heading has the focus, so that a last press meant for the game does nothing.
    if (document.activeElement === document.body) move('down');
  } else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (uses.test === 0 || control.hasAttribute('data-pad-focus')) control.click();
}

function act(button: number): void {
  const dialog = topDialog();
  if (button in D_PAD) move(D_PAD[button]);
  else if (button === A) pressFocused();
  else if (button === START || (button === B && uses.test === 0)) dialog?.close();
}

function followStick(): void {
  let last: Direction | undefined;
  let timer: number | undefined;
  function poll(): void {
    window.clearTimeout(timer);
    const pads = connectedPads();
    if (pads.length > 0) timer = window.setTimeout(poll, STICK_POLL_MS);
    const stick = pads.map(({ index }) => readStick(index)).find(Boolean);
    const { x = 0, y = 0 } = stick ?? {};
    const pushed = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up';
    if (stick && !last && !menusAreOff()) move(pushed);
    last = stick ? pushed : undefined;
  }
  window.addEventListener('gamepadconnected', poll);
  poll();
}

/** `playsWith` says whether a button has been chosen for DASH or DUMP, in which case it never pauses. */
export function workMenusByPad(playsWith: (press: PadPress) => boolean): void {
  listenToPads((press) => {
    if (press.button === START && !topDialog()) {
      if (!playsWith(press)) document.querySelector<HTMLElement>('button[data-menu]')?.click();
    } else if (!menusAreOff()) setTimeout(() => act(press.button), AFTER_GAME_MS);
  });
  followStick();
}
