import { LANGUAGES } from 'virtual:languages';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { chooseLanguage } from '../i18n/language';
import { useLanguage } from '../i18n/use-language';
import { Icon } from './Icon';
import { notify } from './Notices';

async function choose(code: string): Promise<void> {
  try {
    await chooseLanguage(code);
    notify('language', null);
  } catch {
    notify('language', {
      text: t`That language could not be downloaded. Check the connection, and try again.`,
    });
  }
}

/** The globe, and each language under its own name, are for someone who can't read the present one. */
export function LanguageField(): ReactNode {
  const language = useLanguage();
  return (
    <label className="field language">
      <span>
        <Icon name="globe" /> {t`Language`}
      </span>
      <select value={language} onChange={({ target }) => choose(target.value)}>
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
