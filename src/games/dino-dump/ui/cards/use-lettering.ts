import { useEffect, useState } from 'react';
import { useLanguage } from '../../../../i18n/use-language';
import { allWords, fontAt } from '../../presenter/lettering';

/** Changes whenever the cards' words must be written afresh: for another language, or once their typeface has come. */
export function useLettering(): string {
  const language = useLanguage();
  const [loadedFor, setLoadedFor] = useState(() => document.fonts.check(fontAt(1), allWords()) && language);
  useEffect(() => {
    // If it never comes, the words stay in the system's typeface.
    document.fonts.load(fontAt(1), allWords()).then(
      () => setLoadedFor(language),
      () => undefined,
    );
  }, [language]);
  return `${language} ${loadedFor === language}`;
}
