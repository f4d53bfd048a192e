/** A card's kind ignores its colour. Kinds rise in value: 0 to 7 are the numbers, and 8 to 12 the powers. */
import { type Card, isPower, NUMBERS, numberOf, type Power } from '../rules/cards';
import type { NumberRange } from '../rules/types';

/** Least valuable first. */
const POWERS_BY_WORTH: Power[] = ['switch-direction', 'cant-see-me', '4-or-under', 'back-to-1', 'burn-deck'];

export const FIRST_POWER = NUMBERS.length;
export const KINDS = FIRST_POWER + POWERS_BY_WORTH.length;

export function kindOf(card: Card): number {
  return isPower(card) ? FIRST_POWER + POWERS_BY_WORTH.indexOf(card) : (numberOf(card) ?? 0) - 1;
}

/** A bit mask of the kinds that may be played. */
export function kindsAllowed({ min, max }: NumberRange): number {
  return ((1 << KINDS) - (1 << FIRST_POWER)) | ((1 << max) - (1 << (min - 1)));
}

/** The least valuable kind in a bit mask, or -1 if there are none. */
export function cheapest(kinds: number): number {
  return 31 - Math.clz32(kinds & -kinds);
}
