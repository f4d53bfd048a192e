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

/** Each language is under its own name, and a globe marks the list, for someone who can't read the present one. */
function LanguageSelect(): ReactNode {
  return (
    <select aria-label={t`Language`} value={useLanguage()} onChange={({ target }) => choose(target.value)}>
      {LANGUAGES.map(({ code, name }) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function LanguageField(): ReactNode {
  useLanguage();
  return (
    <div className="field language">
      <span aria-hidden="true">
        <Icon name="globe" /> {t`Language`}
      </span>
      <LanguageSelect />
    </div>
  );
}

/** Only the globe shows, and pressing it opens the list. */
export function LanguageButton(): ReactNode {
  return (
    <span className="language-button">
      <Icon name="globe" />
      <LanguageSelect />
    </span>
  );
}
