import { i18n } from '@lingui/core';
import { readCatalogues } from '../../scripts/i18n/catalogues';

let catalogues;

/** Switches to one of the real catalogues until the test ends. */
export async function speak(locale, onTestFinished) {
  catalogues ??= await readCatalogues();
  const before = { locale: i18n.locale, locales: i18n.locales, messages: i18n.messages };
  i18n.loadAndActivate({ locale, messages: catalogues.translations[locale] });
  onTestFinished(() => i18n.loadAndActivate(before));
}
