import type { I18n, MessageDescriptor } from '@lingui/core';

/** A noncharacter, which is never in a text. */
const STAND_IN = '\ufdd0';

function hide(values: Record<string, unknown> = {}): Record<string, unknown> {
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.map(([name, value]) => [
      name,
      typeof value === 'string' ? value.replaceAll('\\', STAND_IN) : value,
    ]),
  );
}

/** Lingui decodes escapes in the finished sentence, so a player called `\x41` would be shown as "A". */
export function keepValuesAsTyped(i18n: I18n): void {
  const { t: translate } = i18n;
  const guarded: I18n['_'] = (
    id: string | MessageDescriptor,
    values?: Record<string, unknown>,
    options?: object,
  ) =>
    (typeof id === 'string'
      ? translate(id, hide(values), options)
      : translate({ ...id, values: hide(id.values ?? values) })
    ).replaceAll(STAND_IN, '\\');
  Object.assign(i18n, { _: guarded, t: guarded });
}
