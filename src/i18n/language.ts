/** Which language this device shows, and fetching its catalogue. */
import { LANGUAGES, type Language } from 'virtual:languages';
import { i18n } from '@lingui/core';
import { keepValuesAsTyped } from './keep-values';
import { formatLocales, matchLanguage } from './match-language';

/** It belongs to the device, so it is not among the settings, which go into backups. `index.html` reads it too. */
const KEY = 'dumpster-dice/language';

/** A controller's catalogue has only the messages that its page can show. */
export type Page = keyof Language['urls'];

let page: Page = 'full';
let latest: Language | undefined;

/** A browser that blocks storage throws. There a choice lasts until the page is closed. */
function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function wantedLanguage(): Language {
  const chosen = inStorage((storage) => storage.getItem(KEY));
  return matchLanguage(LANGUAGES, chosen ? [chosen, ...navigator.languages] : navigator.languages);
}

/** Returns false if another language was asked for while this one was on its way. */
async function activate(language: Language): Promise<boolean> {
  latest = language;
  const messages = await (await fetch(language.urls[page])).json();
  if (latest !== language) return false;
  document.documentElement.lang = language.code;
  const locales = formatLocales(language.code, navigator.languages);
  i18n.loadAndActivate({ locale: language.code, locales, messages });
  return true;
}

export async function startLanguage(forPage: Page): Promise<void> {
  page = forPage;
  keepValuesAsTyped(i18n);
  addEventListener('storage', ({ key }) => key === KEY && activate(wantedLanguage()).catch(() => undefined));
  // Offline, the browser may have changed to a language that was never downloaded. Any that is kept will do.
  await LANGUAGES.reduce((tried, other) => tried.catch(() => activate(other)), activate(wantedLanguage()));
}

/** Rejects if the language can't be downloaded, and then nothing has changed. */
export async function chooseLanguage(code: string): Promise<void> {
  if (await activate(matchLanguage(LANGUAGES, [code]))) inStorage((storage) => storage.setItem(KEY, code));
}

export function catalogueUrl(): string {
  return matchLanguage(LANGUAGES, [i18n.locale]).urls.full;
}
