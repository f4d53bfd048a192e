import type { KeyboardEvent } from 'react';

function preventSpace(event: KeyboardEvent): void {
  if (event.key === ' ') event.preventDefault();
}

/**
 * Props for a button that takes the focus by itself and does something final. Space skips ahead, so one press
 * too many would land on it. Enter presses it.
 */
export const IGNORE_SPACE = { onKeyDownCapture: preventSpace, onKeyUpCapture: preventSpace };
