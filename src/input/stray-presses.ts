/** Keeps the second half of a double click, and a key that is held down, from acting on whatever comes next. */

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

  window.addEventListener(
    'keydown',
    (event) => {
      const control = controlOf(event);
      const presses =
        ['Enter', ' '].includes(event.key) && control.matches('button') && !isRepeatable(control);
      if (event.repeat && (presses || event.key === 'Escape')) event.preventDefault();
    },
    true,
  );
}
