/** This browser's own storage. */

import { createStore, del, get, getMany, keys, set, setMany, type UseStore } from 'idb-keyval';
import type { GameCatalogue } from '../match/game';
import { MATCH_PREFIX, type Section, SUMMARY_PREFIX } from './database';
import { EVENING_SCORE, type EveningScore } from './evening-score';
import { createMatchStore, type MatchStore } from './matches';
import { createPlayerStore, PLAYERS, type Player, type PlayerStore } from './players';
import { createSafeStorage, type SafeStorage } from './safe-storage';
import { SETTINGS, type Settings } from './settings';
import { createStoredValue, type StoredFormat, type StoredValue } from './stored-value';

let database: UseStore | undefined;

/** It is opened on first use, where a browser that blocks storage gives a rejection that is handled. */
function store(): UseStore {
  database ??= createStore('dumpster-dice', 'matches');
  return database;
}

/** The entries of the database whose keys start with the prefix. */
function section(prefix: string): Section {
  return {
    keys: async () => (await keys<string>(store())).filter((key) => String(key).startsWith(prefix)),
    get: async (key) => get(key, store()),
    getMany: async (wanted) => getMany(wanted, store()),
    set: async (key, value) => set(key, value, store()),
    setMany: async (all) => setMany(all, store()),
    remove: async (key) => del(key, store()),
  };
}

let lastDate = 0;

/** Never the same twice, so that matches which arrive together keep their order. */
function nextDate(): number {
  lastDate = Math.max(Date.now(), lastDate + 1);
  return lastDate;
}

function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export const localStore: SafeStorage = createSafeStorage(() => localStorage);
/** Lasts through a reload, and belongs to this tab alone. */
export const sessionStore: SafeStorage = createSafeStorage(() => sessionStorage);

/** A value in local storage that follows what other tabs write. */
export function openStoredValue<Value extends object>(format: StoredFormat<Value>): StoredValue<Value> {
  const value = createStoredValue(format, localStore, Date.now);
  onOtherTabsChange(value.reload);
  return value;
}

export const settings: StoredValue<Settings> = openStoredValue(SETTINGS);
export const players: PlayerStore = createPlayerStore(openStoredValue(PLAYERS), newId);
export const eveningScore: StoredValue<EveningScore> = openStoredValue(EVENING_SCORE);

export function mainPlayer(): Player {
  return players.main();
}

export function openMatchStore(games: GameCatalogue): MatchStore {
  const [archive, summaries] = [section(MATCH_PREFIX), section(SUMMARY_PREFIX)];
  return createMatchStore({ games, storage: localStore, archive, summaries, now: nextDate, newId });
}

let askedToKeep = false;

/** Asks the browser not to clear the storage when space is short. Firefox asks the player, so it waits for a result. */
export function askToKeepStorage(): void {
  // `navigator.storage` is missing on plain http.
  if (!askedToKeep) void globalThis.navigator?.storage?.persist?.().catch(() => false);
  askedToKeep = true;
}

/** Calls the listener whenever another tab changes local storage. Returns a function that stops it. */
export function onOtherTabsChange(listener: () => void): () => void {
  globalThis.addEventListener?.('storage', listener);
  return () => globalThis.removeEventListener?.('storage', listener);
}
