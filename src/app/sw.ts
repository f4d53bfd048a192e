/** Serves the offline copy: every file of the game, but only the languages that this device has used. */
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { openCatalogueCache } from '../i18n/catalogue-cache';
import { matchLanguage } from '../i18n/match-language';

/** The project's types are a page's, which can't be loaded beside a worker's. */
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: MessageEvent & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const languageOf = (url: string): string | undefined =>
  /\/language\.([\w-]+)\.full-[\w-]+\.json$/.exec(url)?.[1];

const files = self.__WB_MANIFEST;
const catalogues = files.flatMap(({ url }) => {
  const code = languageOf(url);
  return code ? [{ code, url: new URL(url, location.href).href }] : [];
});

/** An update must work offline at once, so it brings its own catalogue for each language that is kept. */
async function renewCatalogues(): Promise<void> {
  const cache = await openCatalogueCache();
  const kept = (await cache.keys()).map(({ url }) => languageOf(url) ?? '');
  // None is kept on an update from a release that had no languages.
  const wanted = kept.length > 0 ? kept.map((code) => [code]) : [navigator.languages];
  for (const tags of wanted) {
    const { url } = matchLanguage(catalogues, [...tags, 'en']);
    if (!(await cache.match(url))) await cache.add(url);
  }
}

async function dropOldCatalogues(): Promise<void> {
  const cache = await openCatalogueCache();
  for (const request of await cache.keys())
    if (!catalogues.some(({ url }) => url === request.url)) await cache.delete(request);
}

precacheAndRoute(
  files.filter(({ url }) => !languageOf(url)),
  { ignoreURLParametersMatching: [/./] },
);
registerRoute(
  ({ url }) => languageOf(url.pathname) !== undefined,
  async ({ request }) =>
    (await (await openCatalogueCache()).match(request, { ignoreVary: true })) ?? fetch(request),
);
cleanupOutdatedCaches();
clientsClaim();
self.addEventListener('install', (event) => event.waitUntil(renewCatalogues()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldCatalogues()));
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
