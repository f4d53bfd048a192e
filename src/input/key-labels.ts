/** Keys are bound by position (`event.code`), and labelled with what this keyboard has printed there. */

import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { createStore } from 'zustand/vanilla';
import { translate } from '../i18n/translate';

export type KeyLayout = ReadonlyMap<string, string>;

/** What each key types, as far as is known. */
export const keyLayout = createStore<KeyLayout>(() => new Map());

/** Short enough for a name plate. */
const KEY_CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  Decimal: '.',
  Slash: '/',
  Divide: '/',
  Multiply: '*',
  Add: '+',
  Subtract: '-',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  Backspace: '⌫',
  Enter: '↵',
};

const KEY_NAMES: Record<string, MessageDescriptor | undefined> = {
  Space: msg({ context: 'key', message: 'Space' }),
  PageUp: msg({ context: 'key', message: 'PgUp' }),
  PageDown: msg({ context: 'key', message: 'PgDn' }),
  Insert: msg({ context: 'key', message: 'Ins' }),
  Delete: msg({ context: 'key', message: 'Del' }),
};

export function keyCap(code: string, layout: KeyLayout): string {
  const name = code.replace(/^(Key|Digit|Numpad|Intl)/, '');
  // AZERTY's digit keys type symbols, but are known by their digits.
  const typed = code.startsWith('Digit') ? undefined : layout.get(code)?.toUpperCase();
  const named = KEY_NAMES[name];
  if (named) return translate(named);
  return (code.startsWith('Numpad') ? 'Num' : '') + (typed ?? KEY_CAPS[name] ?? name.slice(0, 4));
}

/** AZERTY and QWERTZ swap these letters in pairs, so one press tells of two keys. */
const SWAPPED = ['aq', 'qa', 'wz', 'zw', 'yz', 'zy'];

/** The layout, with what one press has shown of it. */
export function learnKey(layout: KeyLayout, { code, key }: Pick<KeyboardEvent, 'code' | 'key'>): KeyLayout {
  if (!/^Key/.test(code) || !/^[a-z]$/i.test(key) || keyCap(code, layout) === key.toUpperCase())
    return layout;
  const [usual, typed] = [code[3].toLowerCase(), key.toLowerCase()];
  const partner = SWAPPED.includes(usual + typed) ? [[`Key${typed.toUpperCase()}`, usual] as const] : [];
  return new Map([...partner, ...layout, [code, typed]]);
}

/** Only Chromium tells the layout, and only to a secure page. Elsewhere it is learned from what is typed. */
export function watchKeyLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<KeyLayout> } };
  keyboard?.getLayoutMap?.().then(
    (layout) => keyLayout.setState(new Map(layout), true),
    () => undefined,
  );
  window.addEventListener(
    'keydown',
    (event) => keyLayout.setState((known) => learnKey(known, event), true),
    true,
  );
}
