import { watchForDoublePress } from './double-press';
import { eventTime } from './event-time';
import { isFocusedByClick } from './stray-presses';

/** What a key does, given the time at which it went down. Keys are named by position, as in `event.code`. */
export type KeyMap = ReadonlyMap<string, (at: number) => void>;

/**
 * How often a key acts.
 * - `once`: a double press acts once, and so does a key that is held down.
 * - `each`: every press acts, however quick, as in a race.
 * - `held`: a key that is held down goes on acting.
 */
export type KeyRate = 'once' | 'each' | 'held';

/** Shared by all listeners, as the second press may come on another screen. */
const isDoublePress = watchForDoublePress();
/** Two listeners may want one key, and the later one must not take the same press for a second. */
const doubles = new WeakMap<KeyboardEvent, boolean>();

function belongsToPage({ ctrlKey, metaKey, altKey, target, code }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range], [type=radio]')) return /^(Arrow|Page|Home|End)/.test(code);
  // A control with `data-handles-enter` has a key handler of its own, which would act as well.
  if (code === 'Enter' && target.matches('button, a, summary'))
    return !isFocusedByClick(target) || target.matches('[data-handles-enter]');
  return target.matches('input, select, textarea');
}

/** Handles the keys and blocks their default actions. Browser shortcuts still work. */
export function listenToKeys(keys: KeyMap, rate: KeyRate = 'once'): () => void {
  const listening = new AbortController();
  const onKey = (event: KeyboardEvent): void => {
    const act = keys.get(event.code);
    if (!act || belongsToPage(event)) return;
    // A double Enter whose first half pressed a button has been stopped already.
    if (event.code === 'Enter' && event.defaultPrevented) return;
    // Space presses a focused button when it comes up, so that is stopped too.
    event.preventDefault();
    if (event.type === 'keyup' || (event.repeat && rate !== 'held')) return;
    const at = eventTime(event);
    if (!doubles.has(event)) doubles.set(event, isDoublePress(at, event.code));
    if (!doubles.get(event) || rate !== 'once') act(at);
  };
  for (const type of ['keydown', 'keyup'] as const) {
    window.addEventListener(type, onKey, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}
