/** What the page listens for, whichever screen is showing. */

import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { translate } from '../i18n/translate';
import { localStore, settings } from '../storage/browser';
import type { StorageFailure } from '../storage/safe-storage';
import { notify } from '../ui/Notices';
import { screens } from './current-screen';
import { exportAction, reportCrash } from './errors';
import { migrateStorage } from './migrate-storage';
import { workOffline } from './offline';
import { onOwnError } from './own-errors';
import { sound } from './services';

const STORAGE_FAILURES: Record<StorageFailure, MessageDescriptor> = {
  full: msg`This browser's storage is full, so your game is not being saved. You can play on, or delete old matches to make room.`,
  blocked: msg`This browser blocks storage, so your games and settings are not being saved. You can play on.`,
};

function watchStorage(): void {
  const report = (): void => {
    const failure = localStore.failure.getState();
    if (failure) notify('storage', { text: translate(STORAGE_FAILURES[failure]), actions: exportAction() });
  };
  localStore.failure.subscribe(report);
  // Repeated for each match, with an offer to export that match.
  screens.subscribe(({ current }) => current?.record && report());
  report();
}

function watchSound(): void {
  const apply = (): void => {
    const { volume, musicVolume, muted } = settings.store.getState();
    sound.setLevels({ effects: volume, music: musicVolume, muted, hidden: document.hidden });
  };
  apply();
  settings.store.subscribe(apply);
  document.addEventListener('visibilitychange', apply);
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
    const { importRecord } = await import('./library/import-record');
    const refusal = await importRecord(file);
    notify('import', refusal ? { text: refusal } : null);
  });
}

export function watchPage(): void {
  watchStorage();
  void migrateStorage();
  watchSound();
  watchDrops();
  workOffline();
  onOwnError(reportCrash);
}
