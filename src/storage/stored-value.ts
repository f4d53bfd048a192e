/** One JSON value in local storage, such as the settings, that every tab shares. */
import * as z from 'zod/mini';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { isObject } from '../match/schema';
import type { SafeStorage } from './safe-storage';

/** A value that could not be read is copied here before anything is written over it. */
export const KEPT_PREFIX = 'kept/';

export interface StoredFormat<Value> {
  key: string;
  version: number;
  initial: Value;
  /** Null if the value is damaged. */
  read(value: Record<string, unknown>): Value | null;
}

export interface StoredValue<Value> {
  format: StoredFormat<Value>;
  store: StoreApi<Value>;
  /** A function is given the value as it is now, with what other tabs have written. */
  change(part: Partial<Value> | ((now: Value) => Partial<Value>)): void;
  /** Reads what another tab has written. */
  reload(): void;
}

/** A format in which a field that is missing takes its initial value. */
export function storedFormat<Value extends object>(
  key: string,
  schema: z.ZodMiniType<Value>,
  initial: Value,
): StoredFormat<Value> {
  return {
    key,
    version: 1,
    initial,
    read: (value) => z.safeParse(schema, { ...initial, ...value }).data ?? null,
  };
}

/** Null if the value is damaged or from a newer version. */
export function readStored<Value>(format: StoredFormat<Value>, value: unknown): Value | null {
  return isObject(value) && value.version === format.version ? format.read(value) : null;
}

export function parseStored<Value>(format: StoredFormat<Value>, text: string): Value | null {
  try {
    return readStored(format, JSON.parse(text));
  } catch {
    return null;
  }
}

export function createStoredValue<Value extends object>(
  format: StoredFormat<Value>,
  storage: SafeStorage,
  now: () => number,
): StoredValue<Value> {
  const { key, version } = format;
  const store = createStore<Value>(() => format.initial);
  let lastSeen: string | null = null;

  /** Returns whether it is safe to overwrite what is stored. */
  function reload(): boolean {
    const text = storage.read(key);
    if (text === null || text === lastSeen) return true;
    const value = parseStored(format, text);
    if (value) {
      lastSeen = text;
      store.setState(value, true);
      return true;
    }
    const kept = storage.keys(KEPT_PREFIX).some((each) => storage.read(each) === text);
    return kept || storage.write(`${KEPT_PREFIX}${key}-${now()}`, text);
  }

  reload();
  return {
    format,
    store,
    reload,
    change(part) {
      const safe = reload();
      store.setState(part);
      const text = JSON.stringify({ version, ...store.getState() });
      if (safe && storage.write(key, text)) lastSeen = text;
    },
  };
}
