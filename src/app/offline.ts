/** Keeps a copy of the game for playing offline, and brings in a newer one only between matches. */
import { notify } from '../ui/Notices';
import { screens } from './current-screen';

/** The copy includes every game, so it waits until the first screen has what it needs. */
const COPY_AFTER_MS = 5000;
const OPEN_TABS = 'dumpster-dice/open';

async function otherTabsAreOpen(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter((lock) => lock.name === OPEN_TABS).length > 1;
}

async function update(waiting: ServiceWorker): Promise<void> {
  // The new version replaces the files that a match in another tab may still need.
  if (await otherTabsAreOpen()) {
    const actions = [{ label: 'Try again', run: () => update(waiting) }];
    notify('update', {
      text: "Close the game's other tabs first, so that no match is interrupted.",
      actions,
    });
    return;
  }
  navigator.serviceWorker.addEventListener(
    'controllerchange',
    () => screens.getState().current?.idle && location.reload(),
  );
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

async function register(): Promise<void> {
  const registration: ServiceWorkerRegistration | undefined =
    await navigator.serviceWorker.register('./sw.js');
  if (!registration) return;
  const offer = (): void => {
    const { waiting, active } = registration;
    const ready = waiting && active && screens.getState().current?.idle;
    const notice = ready && {
      text: 'A new version is ready.',
      actions: [{ label: 'Update', run: () => update(waiting) }],
    };
    notify('update', notice || null);
  };
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watchInstall);
  screens.subscribe(offer);
  watchInstall();
  offer();
}

/** Where the browser refuses any of this, the game simply needs its host. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  navigator.locks
    .request(OPEN_TABS, { mode: 'shared' }, () => new Promise(() => undefined))
    .catch(() => undefined);
  setTimeout(() => register().catch(() => undefined), COPY_AFTER_MS);
}
