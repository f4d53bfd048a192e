/** Lists, numbers and dates, as the player's language and region write them. */
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';

function locales(): string | string[] {
  return i18n.locales ?? i18n.locale;
}

/** "A, B and C", or with `disjunction` "A, B or C". */
export function formatList(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(locales(), { type }).format(items);
}

/** Joins whole sentences, with a space unless the first ends in a full-width mark. It skips any that is absent. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return all
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

export function formatNumber(value: number, decimals = 0): string {
  return i18n.number(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number, decimals = 0): string {
  return i18n.number(share, {
    style: 'percent',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

export function formatDate(date: number | Date, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(locales(), options).format(date);
}

export function labelled(label: string, value: string | number): string {
  return t({
    comment: 'A name or a heading, and its value, as in "Ann: 12 dice".',
    message: `${label}: ${value}`,
  });
}
