import { createStore, type StoreApi } from 'zustand/vanilla';

export type StorageFailure = 'full' | 'blocked';

/** Web Storage with a prefix on every key. It never throws: it reports a `failure`, and play goes on. */
export interface SafeStorage {
  failure: StoreApi<StorageFailure | null>;
  read(key: string): string | null;
  /** Returns whether the text was stored. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
}

const NAMESPACE = 'dumpster-dice/';

export function failureOf(error: unknown): StorageFailure {
  return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** `open` is called each time, as even reading `localStorage` throws when storage is blocked. */
export function createSafeStorage(open: () => Storage): SafeStorage {
  const failure = createStore<StorageFailure | null>(() => null);

  function attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(open());
    } catch (error) {
      failure.setState(failureOf(error), true);
      return otherwise;
    }
  }

  return {
    failure,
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
