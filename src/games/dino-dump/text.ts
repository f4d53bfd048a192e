/** Words for cards, plays and positions. */
import { type Card, isPower, nameOf, numberOf, type Power, sorted, suitOf } from './rules/cards';
import { ANY_NUMBER, isRun } from './rules/plays';
import type { Direction, NumberRange } from './rules/types';

const COUNTS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

export const POWER_TEXTS: Record<Power, string> = {
  'back-to-1': 'Any number can follow.',
  'cant-see-me': 'See-through: the next player plays on the card below it.',
  '4-or-under': 'The next number must be 4 or less.',
  'switch-direction':
    'Reverses the order of play. With two players left, you go again. It is see-through too.',
  'burn-deck': 'The pile burns, and you go again.',
};

export function describeRange({ min, max }: NumberRange): string {
  if (max < ANY_NUMBER.max) return `${max} or under`;
  if (min === ANY_NUMBER.min) return 'any card';
  return min === max ? `an ${min}` : `${min} or higher`;
}

export function describePlay(cards: readonly Card[]): string {
  const [first] = cards;
  if (cards.length === 1) return isPower(first) ? nameOf(first) : `a ${nameOf(first)}`;
  if (isRun(cards)) return `${suitOf(first)} ${sorted(cards).map(numberOf).join('-')}`;
  return `${COUNTS[cards.length - 2]} ${numberOf(first)}s`;
}

/** Places count from 1. */
export function ordinal(place: number): string {
  return PLACES[place - 1];
}

export function describeDirection(direction: Direction): string {
  return direction === 1 ? 'Clockwise' : 'Anticlockwise';
}
