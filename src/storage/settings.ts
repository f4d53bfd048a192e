import * as z from 'zod/mini';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { isObject } from '../match/schema';
import { MAX_SEATS, seatSchema } from '../match/seat';
import type { SafeStorage } from './safe-storage';

const SETTINGS_KEY = 'settings';
/** Settings that could not be read are copied here before anything is written over them. */
export const BACKUP_PREFIX = 'kept/';
const VERSION = 1;

const controls = z.object({ dump: z.string(), dash: z.string(), pad: z.nullable(z.int()) });

const volume = z.number().check(z.gte(0), z.lte(1));

const schema = z.object({
  /** Of the effects and the ambience. */
  volume,
  musicVolume: volume,
  muted: z.boolean(),
  quality: z.enum(['auto', 'low', 'medium', 'high']),
  motion: z.enum(['auto', 'reduced', 'full']),
  botSpeed: z.number().check(z.gte(1), z.lte(8)),
  /** For the first to the sixth person at this machine. */
  controls: z.array(controls).check(z.length(MAX_SEATS)),
  stickers: z.array(z.object({ name: z.string(), since: z.number() })),
  /** The best score for each of Free Roll's trick shots, by its id. */
  trickBests: z.record(z.string(), z.number()),
  /** The buttons chosen for a model of gamepad, by its `id`. */
  padButtons: z.record(z.string(), z.object({ dump: z.array(z.int()), dash: z.array(z.int()) })),
  lastSetup: z.nullable(
    z.object({
      game: z.string(),
      seats: z.array(seatSchema).check(z.minLength(2), z.maxLength(MAX_SEATS)),
      options: z.record(z.string(), z.unknown()),
    }),
  ),
});

export type Settings = z.infer<typeof schema>;
export type Controls = z.infer<typeof controls>;

/** DUMP is the left key of each pair, as the dumpster is on the left. */
const KEY_PAIRS = [
  ['KeyA', 'KeyD'],
  ['ArrowLeft', 'ArrowRight'],
  ['KeyV', 'KeyB'],
  ['KeyK', 'KeyL'],
  ['Digit1', 'Digit2'],
  ['Digit9', 'Digit0'],
];

export const DEFAULT_SETTINGS: Settings = {
  volume: 0.8,
  musicVolume: 0.7,
  muted: false,
  quality: 'auto',
  motion: 'auto',
  botSpeed: 1,
  controls: KEY_PAIRS.map(([dump, dash], pad) => ({ dump, dash, pad })),
  stickers: [],
  trickBests: {},
  padButtons: {},
  lastSetup: null,
};

/** Null if the text is damaged or from a newer version. A field that is missing takes its default. */
export function parseSettings(text: string): Settings | null {
  try {
    const value: unknown = JSON.parse(text);
    if (!isObject(value) || value.version !== VERSION) return null;
    // Someone who has turned the effects down, and has not set the music, doesn't want it louder than them.
    const musicVolume = Math.min(DEFAULT_SETTINGS.musicVolume, Number(value.volume ?? 1));
    return schema.safeParse({ ...DEFAULT_SETTINGS, musicVolume, ...value }).data ?? null;
  } catch {
    return null;
  }
}

export interface SettingsStore {
  store: StoreApi<Settings>;
  change(part: Partial<Settings>): void;
  /** Reads what another tab has written. */
  reload(): void;
}

export function createSettings(storage: SafeStorage, now: () => number): SettingsStore {
  const store = createStore<Settings>(() => DEFAULT_SETTINGS);
  let lastSeen: string | null = null;

  /** Returns whether it is safe to overwrite what is stored. */
  function reload(): boolean {
    const text = storage.read(SETTINGS_KEY);
    if (text === null || text === lastSeen) return true;
    const settings = parseSettings(text);
    if (settings) {
      lastSeen = text;
      store.setState(settings, true);
      return true;
    }
    const kept = storage.keys(BACKUP_PREFIX).some((key) => storage.read(key) === text);
    return kept || storage.write(`${BACKUP_PREFIX}settings-${now()}`, text);
  }

  reload();
  return {
    store,
    reload,
    change(part) {
      const safe = reload();
      store.setState(part);
      const text = JSON.stringify({ version: VERSION, ...store.getState() });
      if (safe && storage.write(SETTINGS_KEY, text)) lastSeen = text;
    },
  };
}
