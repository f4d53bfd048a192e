import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { sentences } from '../../i18n/format';
import { translate } from '../../i18n/translate';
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

const CAUSES: Record<CountError, MessageDescriptor> = {
  empty: msg({ comment: 'A box for typing a number', message: `The box is empty.` }),
  'not-whole': msg`That is not a whole number.`,
  'too-few': msg({ comment: 'Too few dice', message: `That is too few.` }),
  'too-many': msg({ comment: 'Too many dice', message: `That is too many.` }),
};

export function countErrorText(error: CountError, kept: number): string {
  return sentences(
    translate(CAUSES[error]),
    t`Type a number from 1 to ${{ max: MAX_AT_ONCE }}. Until then it stays ${{ count: kept }}.`,
  );
}
