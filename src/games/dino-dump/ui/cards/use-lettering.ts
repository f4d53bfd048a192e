import { useEffect, useMemo, useState } from 'react';
import { useLanguage } from '../../../../i18n/use-language';
import { allWords, fontAt } from '../../presenter/lettering';

/** Changes whenever the cards' words must be written afresh: for another language, or once their typeface has come. */
export function useLettering(): string {
  const language = useLanguage();
  const [arrivals, setArrivals] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the words depend on the language
  const isLoaded = useMemo(() => document.fonts.check(fontAt(1), allWords()), [language, arrivals]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  useEffect(() => {
    // If it never comes, the words stay in the system's typeface.
    document.fonts.load(fontAt(1), allWords()).then(
      () => setArrivals((count) => count + 1),
      () => undefined,
    );
  }, [language]);
  return `${language} ${isLoaded}`;
}
