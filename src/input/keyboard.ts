/** What a key does, given the time at which it went down. Keys are named by position, as in `event.code`. */
export type KeyMap = ReadonlyMap<string, (at: number) => void>;

function belongsToPage({ ctrlKey, metaKey, altKey, target, code }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range], [type=radio]')) return /^(Arrow|Page|Home|End)/.test(code);
  return target.matches('input, select, textarea');
}

/**
 * Handles the keys and blocks their default actions. Browser shortcuts still work.
 * A key that is held down acts only once, unless `repeats` is set.
 */
export function listenToKeys(keys: KeyMap, repeats = false): () => void {
  const listening = new AbortController();
  const onKey = (event: KeyboardEvent): void => {
    const act = keys.get(event.code);
    if (!act || belongsToPage(event)) return;
    // Space presses a focused button when it comes up, so that is stopped too.
    event.preventDefault();
    if (event.type === 'keydown' && (repeats || !event.repeat)) act(event.timeStamp);
  };
  for (const type of ['keydown', 'keyup'] as const) {
    window.addEventListener(type, onKey, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}

/** False for keys that move the focus, press buttons, open menus or make shortcuts. */
export function isBindable(code: string): boolean {
  return (
    code !== '' &&
    !/^(Escape|Tab|Enter|Space|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta|OS|Shift).*)$/.test(code)
  );
}

const KEY_CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
};

export type KeyLayout = ReadonlyMap<string, string>;

/** What is printed on each key of this keyboard, if the browser can tell. */
export async function readKeyLayout(): Promise<KeyLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<KeyLayout> } };
  return (await keyboard?.getLayoutMap?.().catch(() => undefined)) ?? new Map();
}

export function keyCap(code: string, layout: KeyLayout): string {
  return (
    layout.get(code)?.toUpperCase() ??
    KEY_CAPS[code] ??
    code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ')
  );
}
