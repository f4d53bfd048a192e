import type { Random } from '../physics/random';

/** It has no vowels, so a code can't spell a word, and none of the easily confused 0, O, 1, I and L. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const HALF = `([${CODE_ALPHABET}]{${CODE_LENGTH / 2}})`;
const AMONG_WORDS = new RegExp(`(?:^|[^\\p{L}\\p{N}])${HALF}(?: *-+ *)?${HALF}(?![\\p{L}\\p{N}])`, 'gu');

export function randomCode(random: Random): string {
  const draw = (): string => CODE_ALPHABET[Math.floor(random() * CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, draw).join('');
}

/** Undoes what chat apps and keyboards do to text: escapes, wide forms, invisible marks and dashes of all kinds. */
function plain(text: string): string {
  const unescaped = text.replace(/(%[\da-f]{2})+/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
  return unescaped
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\p{Pd}\u2212\u30fc]/gu, '-')
    .replaceAll('\u00d7', 'X')
    .toUpperCase();
}

/** Accepts a code in any case and with any punctuation, a whole link, or a message with one code in it. */
export function readCode(text: string): string | null {
  const parts = plain(text).split('#ROOM=');
  const written = parts[parts.length - 1];
  const bare = written.replace(/[^\p{L}\p{N}]/gu, '');
  if (CODE.test(bare)) return bare;
  const found = new Set([...written.matchAll(AMONG_WORDS)].map(([, start, end]) => start + end));
  // Whatever follows a link's code was added to the link.
  const isLink = parts.length > 1;
  return found.size === 1 || (isLink && found.size > 0) ? [...found][0] : null;
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
