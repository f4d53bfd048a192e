/** Lists, numbers and dates, as the player's language and region write them. */
import { i18n } from '@lingui/core';

function locales(): string | string[] {
  return i18n.locales ?? i18n.locale;
}

/** "A, B and C", or with `disjunction` "A, B or C". */
export function formatList(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(locales(), { type }).format(items);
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
