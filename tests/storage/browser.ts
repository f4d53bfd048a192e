import { GAMES } from '../../src/games/definitions';
import { createMatchStore } from '../../src/storage/matches';
import { createPlayerStore, PLAYERS } from '../../src/storage/players';
import { createSafeStorage } from '../../src/storage/safe-storage';
import { SETTINGS } from '../../src/storage/settings';
import { createStoredValue } from '../../src/storage/stored-value';

let ids = 0;

/** One browser's storage, which any number of tabs can open. */
export function browser(stored = {}) {
  const items = new Map(Object.entries(stored).map(([key, text]) => [`dumpster-dice/${key}`, text]));
  const archived = new Map();
  const state = { full: false, archiveFails: false, ticks: 0 };
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (state.full) throw new DOMException('', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const summarised = new Map();
  const database = (values, fails) => ({
    get: async (key) => values.get(key),
    getMany: async (keys) => keys.map((key) => values.get(key)),
    keys: async () => [...values.keys()],
    async setMany(all) {
      if (fails()) throw new Error('no');
      for (const [key, value] of all) values.set(key, value);
    },
    remove: async (key) => values.delete(key),
    set: async (key, value) => (fails() ? Promise.reject(new Error('no')) : values.set(key, value)),
  });
  const archive = database(archived, () => state.archiveFails);
  const summaries = database(summarised, () => state.archiveFails);
  const tick = () => ++state.ticks;
  function tab() {
    const store = createSafeStorage(() => storage);
    const open = (format) => createStoredValue(format, store, tick);
    const settings = open(SETTINGS);
    return {
      store,
      open,
      settings,
      players: createPlayerStore(open(PLAYERS), () => `id${++ids}`),
      matches: createMatchStore({ games: GAMES, storage: store, archive, summaries, now: tick, newId: tick }),
    };
  }
  return { items, archive, archived, summaries, summarised, state, tab };
}
