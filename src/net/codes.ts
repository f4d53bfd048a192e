import type { Random } from '../physics/random';

/** It has no vowels, so a code can't spell a word, and none of the easily confused 0, O, 1, I and L. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export const NOT_A_CODE = `That is not a room code: a code has ${CODE_LENGTH} letters and digits, such as K7MX-42QD.`;

export function randomCode(random: Random): string {
  const draw = (): string => CODE_ALPHABET[Math.floor(random() * CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, draw).join('');
}

/** Accepts a code in any case and with any spaces or hyphens, or a whole link. */
export function readCode(text: string): string | null {
  const code = text
    .replace(/^.*#room=/s, '')
    .replace(/[\s-]/g, '')
    .toUpperCase();
  return CODE.test(code) ? code : null;
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
