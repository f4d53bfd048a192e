import { MAX_AT_ONCE } from '../world/measures';

export type CountError = 'empty' | 'not-whole' | 'too-few' | 'too-many';

/** Reads a typed number of dice. */
export function parseCount(text: string): number | CountError {
  const typed = text.normalize('NFKC').trim();
  if (typed === '') return 'empty';
  if (!/^[+-]?\d+$/.test(typed)) return 'not-whole';
  const count = Number(typed);
  return count < 1 ? 'too-few' : count > MAX_AT_ONCE ? 'too-many' : count;
}

const CAUSES: Record<CountError, string> = {
  empty: 'The box is empty.',
  'not-whole': 'That is not a whole number.',
  'too-few': 'That is too few.',
  'too-many': 'That is too many.',
};

export function countErrorText(error: CountError, kept: number): string {
  return `${CAUSES[error]} Type a number from 1 to ${MAX_AT_ONCE}. Until then it stays ${kept}.`;
}
