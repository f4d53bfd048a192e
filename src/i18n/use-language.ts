import { useLingui } from '@lingui/react';
import { useEffect, useEffectEvent } from 'react';

/**
 * Renders the component again when the language changes. Its children follow, so only the top of a screen needs it,
 * or a component that is memoised or passed in as an element. Use `onChange` to drop text that was worded earlier.
 */
export function useLanguage(onChange?: () => void): string {
  const { i18n } = useLingui();
  const changed = useEffectEvent(() => onChange?.());
  useEffect(() => i18n.on('change', () => changed()), [i18n]);
  return i18n.locale;
}
