import { LANGUAGES } from 'virtual:languages';
import { i18n } from '@lingui/core';

export async function startLanguage(): Promise<void> {
  const [{ code, url }] = LANGUAGES;
  i18n.loadAndActivate({ locale: code, locales: ['en-GB'], messages: await (await fetch(url)).json() });
}
export async function chooseLanguage(code: string): Promise<void> {}
