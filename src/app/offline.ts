/** Keeps a copy of the game for playing offline, and offers a newer version only between matches. */

import { registerSW } from 'virtual:pwa-register';
import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { openCatalogueCache } from '../i18n/catalogue-cache';
import { catalogueUrl } from '../i18n/language';
import { notify, notifyBriefly } from '../ui/Notices';
import { screens } from './current-screen';
import { holdLockInMatches } from './match-lock';
import { activate } from './worker-activation';

/** The copy includes every game, so its download waits until the first screen has loaded. */
const COPY_AFTER_MS = 5000;
/** Longer than Chromium lets a busy worker keep the next one waiting. */
const LONGEST_UPDATE_MS = 6 * 60_000;
/** Each open tab holds this shared lock, so that the tabs can be counted. */
const OPEN_TABS = 'dumpster-dice/open';

async function otherTabsAreOpen(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter((lock) => lock.name === OPEN_TABS).length > 1;
}

/** Runs `act` once, as soon as it would interrupt nothing. */
function whenIdle(act: () => void): void {
  const actIfIdle = (): void => {
    if (!screens.getState().current?.idle) return;
    stop();
    act();
  };
  const stop = screens.subscribe(actIfIdle);
  actIfIdle();
}

function announceCopy(): void {
  notifyBriefly('offline', t`The game is now saved on this device, and can be played offline.`);
}

/** If it fails, the game is offline and has the catalogue already, or the browser has no room for a copy at all. */
function keepCatalogue(): Promise<void> {
  return openCatalogueCache()
    .then((cache) => cache.add(catalogueUrl()))
    .catch(() => undefined);
}

function register(): void {
  let registration: ServiceWorkerRegistration | undefined;
  let updating = false;
  registerSW({
    onRegisteredSW(_url, registered) {
      registration = registered;
      offerUpdate();
    },
    onOfflineReady: () => whenIdle(announceCopy),
    onNeedRefresh: offerUpdate,
    // By default the plugin reloads even in a match, and never on a first visit. `update` reloads instead.
    onNeedReload: () => undefined,
  });
  screens.subscribe(offerUpdate);
  screens.subscribe(({ current }) => current?.idle || notify('offline', null));

  function offerUpdate(): void {
    const ready = registration?.waiting && registration.active && screens.getState().current?.idle;
    const notice = updating
      ? { text: t`Updating the game…` }
      : { text: t`A new version is ready.`, actions: [{ label: t`Update`, run: update }] };
    notify('update', ready ? notice : null);
  }

  async function update(): Promise<void> {
    // The new version replaces the files that a match in another tab may still need.
    if (await otherTabsAreOpen()) {
      notify('update', {
        text: t`Close the game's other tabs first, so that no match is interrupted.`,
        actions: [{ label: t`Try again`, run: update }],
      });
      return;
    }
    if (updating) return;
    const worker = registration?.waiting;
    updating = true;
    offerUpdate();
    // If none is waiting any more, it has taken over since the offer was made.
    if (!worker || (await activate(worker, LONGEST_UPDATE_MS))) return whenIdle(() => location.reload());
    updating = false;
    offerUpdate();
  }
}

/** If the browser refuses service workers or locks, the game still works while online. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  navigator.locks
    .request(OPEN_TABS, { mode: 'shared' }, () => new Promise(() => undefined))
    .catch(() => undefined);
  holdLockInMatches();
  i18n.on('change', keepCatalogue);
  setTimeout(() => keepCatalogue().then(register), COPY_AFTER_MS);
}
