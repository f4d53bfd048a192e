/** Keeps the second half of a double click or a double Enter, and a key that is held down, from acting on a control. */
import { watchForDoublePress } from './double-press';

/** What systems take for a double click or a double tap. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 24;

function controlOf({ target }: Event): Element {
  return (target as Element).closest('button, label') ?? (target as Element);
}

/** A button with `data-repeatable`, on it or around it, is meant to be pressed many times in a row. */
function isRepeatable(control: Element | undefined): boolean {
  return Boolean(control?.closest('[data-repeatable]'));
}

/** Whether a further click of a quick series is meant. From the third on one button, it is. */
function repeats(first: Element | undefined, control: Element, count: number): boolean {
  if (isRepeatable(first) && isRepeatable(control)) return true;
  return control === first && (count > 2 || !control.matches('button'));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

let clicked: Element | undefined;

/** Whether a control has the focus only because it was clicked. It then has no ring, so no key is meant for it. */
export function isFocusedByClick(control: Element): boolean {
  return control === clicked;
}

function watchClickedControl(): void {
  window.addEventListener(
    'mousedown',
    (event) => {
      clicked = controlOf(event);
    },
    true,
  );
  // Any other key may move the focus, and makes its ring show.
  window.addEventListener(
    'keydown',
    ({ key }) => {
      if (key !== 'Enter') clicked = undefined;
    },
    true,
  );
}

function ignoreStrayKeys(): void {
  const isDoublePress = watchForDoublePress();
  let firstOn: Element | undefined;
  let swallowed: string | undefined;

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    const control = controlOf(event);
    const presses = key === 'Enter' || (key === ' ' && control.matches('button'));
    if (repeat) {
      if (key === 'Escape' || (presses && !isRepeatable(control))) event.preventDefault();
    } else if (!isDoublePress(timeStamp, key)) firstOn = control;
    else if (presses && !(isRepeatable(firstOn) && isRepeatable(control))) {
      swallowed = key;
      swallow(event);
    }
  }

  window.addEventListener('keydown', onKeyDown, true);
  // Two presses with a click between them are no double press.
  window.addEventListener('pointerdown', ({ timeStamp }) => isDoublePress(timeStamp, 'pointer'), true);
  // Space presses a button as it comes up.
  window.addEventListener(
    'keyup',
    (event) => {
      if (event.key === swallowed) swallow(event);
      swallowed = undefined;
    },
    true,
  );
}

/** A race is played by `pointerdown` and by the first `keydown` of a key, and neither is held back there. */
export function ignoreStrayPresses(): void {
  let first: { control: Element; event: MouseEvent } | undefined;

  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    window.addEventListener(
      type,
      (event) => {
        const control = controlOf(event);
        if (event.detail === 1 && type === 'mousedown') first = { control, event };
        if (event.detail > 1 && !repeats(first?.control, control, event.detail)) swallow(event);
      },
      true,
    );
  }

  // The table reads pointer events, which have no click count. It ignores one where a button has just vanished.
  window.addEventListener(
    'pointerdown',
    (event) => {
      if (!first || first.control.isConnected || !controlOf(event).matches('canvas')) return;
      const { timeStamp, clientX, clientY } = first.event;
      const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_CLICK_PIXELS;
      if (near && event.timeStamp - timeStamp < DOUBLE_CLICK_MS) event.stopPropagation();
    },
    true,
  );

  ignoreStrayKeys();
  watchClickedControl();
}
