/** What the page listens for, whichever screen is showing. */
import { settings, shelf } from '../storage/browser';
import type { Trouble } from '../storage/safe-storage';
import type { Settings } from '../storage/settings';
import { notify } from '../ui/Notices';
import { screens } from './current-screen';
import { exportAction, reportFault } from './errors';
import { importRecord } from './local-play';
import { workOffline } from './offline';
import { sound } from './services';
import { openFreeRoll } from './title';

const TROUBLE: Record<Trouble, string> = {
  full: "This browser's storage is full, so your game is not being saved. You can play on, or delete old matches to make room.",
  blocked: 'This browser blocks storage, so your games and settings are not being saved. You can play on.',
};

function watchStorage(): void {
  const report = (): void => {
    const trouble = shelf.trouble.getState();
    if (trouble) notify('storage', { text: TROUBLE[trouble], actions: exportAction() });
  };
  shelf.trouble.subscribe(report);
  // Said again for each match, with that match to export.
  screens.subscribe(({ current }) => current?.record && report());
  report();
  window.addEventListener('storage', settings.reload);
}

function watchSound(): void {
  const apply = ({ volume, muted }: Settings): void => {
    sound.setVolume(volume);
    sound.setMuted(muted);
  };
  apply(settings.store.getState());
  settings.store.subscribe(apply);
  for (const type of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(type, () => sound.unlock(), { capture: true });
  }
}

function watchDrops(): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const refusal = await importRecord(file);
    notify('import', refusal ? { text: refusal } : null);
  });
}

function watchThrowLinks(): void {
  const follow = (): void => {
    if (location.hash.startsWith('#throw=')) void openFreeRoll(location.hash.slice(1));
  };
  window.addEventListener('hashchange', follow);
  follow();
}

export function watchPage(): void {
  watchThrowLinks();
  watchStorage();
  watchSound();
  watchDrops();
  workOffline();
  // Faults in the frame loop, and code that fails to load, pass React's guards by.
  window.addEventListener('error', ({ error }) => error && reportFault(error));
  window.addEventListener('unhandledrejection', ({ reason }) => reportFault(reason));
}
