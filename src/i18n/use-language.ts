import { useLingui } from '@lingui/react';

/**
 * Renders the component again when the language changes. Its children follow, so only the top of a screen needs it,
 * or a component that is memoised or passed in as an element.
 */
export function useLanguage(): string {
  return useLingui().i18n.locale;
}
