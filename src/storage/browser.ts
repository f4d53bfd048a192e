/** This browser's own storage. */

import { createStore, del, entries, get, set, type UseStore } from 'idb-keyval';
import type { GameCatalogue } from '../match/game';
import { type Archive, createMatchStore, type MatchStore } from './matches';
import { createSafeStorage, type SafeStorage } from './safe-storage';
import { createSettings, type SettingsStore } from './settings';

let opened: UseStore | undefined;

function database(): UseStore {
  opened ??= createStore('dumpster-dice', 'matches');
  return opened;
}

const archive: Archive = {
  entries: async () => entries<string>(database()),
  get: async (key) => get(key, database()),
  set: async (key, text) => set(key, text, database()),
  remove: async (key) => del(key, database()),
};

function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export const localStore: SafeStorage = createSafeStorage(() => localStorage);
/** Lasts through a reload, and belongs to this tab alone. */
export const sessionStore: SafeStorage = createSafeStorage(() => sessionStorage);
export const settings: SettingsStore = createSettings(localStore, Date.now);

export function openMatchStore(games: GameCatalogue): MatchStore {
  return createMatchStore({ games, storage: localStore, archive, now: Date.now, newId });
}

/** Calls the listener whenever another tab changes local storage. Returns a function that stops it. */
export function onOtherTabsChange(listener: () => void): () => void {
  globalThis.addEventListener?.('storage', listener);
  return () => globalThis.removeEventListener?.('storage', listener);
}
