import { createStore, type StoreApi } from 'zustand/vanilla';

export type Trouble = 'full' | 'blocked';

/** Text kept in the browser under our own names. It never throws: trouble is reported, and play goes on. */
export interface Shelf {
  trouble: StoreApi<Trouble | null>;
  read(key: string): string | null;
  /** Says whether it was kept. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
}

const NAMESPACE = 'dumpster-dice/';

export function troubleOf(error: unknown): Trouble {
  return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** `open` is called each time, as merely reaching for blocked storage throws. */
export function createShelf(open: () => Storage): Shelf {
  const trouble = createStore<Trouble | null>(() => null);

  function attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(open());
    } catch (error) {
      trouble.setState(troubleOf(error), true);
      return otherwise;
    }
  }

  return {
    trouble,
    read: (key) => attempt((storage) => storage.getItem(NAMESPACE + key), null),
    write: (key, text) =>
      attempt((storage) => {
        storage.setItem(NAMESPACE + key, text);
        return true;
      }, false),
    remove: (key) => attempt((storage) => storage.removeItem(NAMESPACE + key), undefined),
    keys: (prefix) =>
      attempt(
        (storage) =>
          Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
            .filter((key) => key.startsWith(NAMESPACE + prefix))
            .map((key) => key.slice(NAMESPACE.length)),
        [],
      ),
  };
}
