/** People press twice when they are in a hurry. The second press must not undo the first, or act on what comes next. */

export const DOUBLE_PRESS_MS = 400;

/** Returns a test of whether a press is the second half of a double press. Ask it of every press, in order. */
export function watchForDoublePress(): (at: number, key?: string) => boolean {
  let first: { at: number; key?: string } = { at: -Infinity };
  return (at, key) => {
    const isSecond = key === first.key && at - first.at < DOUBLE_PRESS_MS;
    if (!isSecond) first = { at, key };
    return isSecond;
  };
}
