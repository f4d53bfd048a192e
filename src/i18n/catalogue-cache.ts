/** The offline copy leaves the catalogues out. Those that a device has used are kept in a cache of their own. */
export function openCatalogueCache(): Promise<Cache> {
  // The page and the service worker are in one folder, and a host may have several copies of the game.
  return caches.open(`languages ${new URL('.', location.href)}`);
}
