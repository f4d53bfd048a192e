import * as z from 'zod/mini';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { GAME_IDS } from '../games/definitions';
import { COLOUR_IDS } from '../match/colours';
import { MAX_HEAD_START_MS } from '../match/record';
import { isObject } from '../match/schema';
import type { Shelf } from './safe-storage';

const SETTINGS_KEY = 'settings';
/** Settings that could not be read are copied here before anything is written over them. */
export const KEPT_PREFIX = 'kept/';
const VERSION = 1;

const controls = z.object({ dump: z.string(), dash: z.string(), pad: z.nullable(z.int()) });

const seat = z.object({
  name: z.string(),
  colour: z.enum(COLOUR_IDS),
  bot: z.optional(z.string()),
  headStartMs: z.optional(z.number().check(z.gte(0), z.lte(MAX_HEAD_START_MS))),
  oneKey: z.optional(z.boolean()),
});

const schema = z.object({
  volume: z.number().check(z.gte(0), z.lte(1)),
  muted: z.boolean(),
  quality: z.enum(['auto', 'low', 'medium', 'high']),
  motion: z.enum(['auto', 'reduced', 'full']),
  botSpeed: z.number().check(z.gte(1), z.lte(8)),
  /** For the first to the sixth person at this machine. */
  controls: z.array(controls).check(z.length(6)),
  stickers: z.array(z.object({ name: z.string(), since: z.number() })),
  lastSetup: z.nullable(
    z.object({
      game: z.enum(GAME_IDS),
      seats: z.array(seat).check(z.minLength(2), z.maxLength(6)),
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
  muted: false,
  quality: 'auto',
  motion: 'auto',
  botSpeed: 1,
  controls: KEY_PAIRS.map(([dump, dash], pad) => ({ dump, dash, pad })),
  stickers: [],
  lastSetup: null,
};

/** Null if the text is damaged or from a newer version. A field that is missing takes its default. */
export function parseSettings(text: string): Settings | null {
  try {
    const value: unknown = JSON.parse(text);
    if (!isObject(value) || value.version !== VERSION) return null;
    return schema.safeParse({ ...DEFAULT_SETTINGS, ...value }).data ?? null;
  } catch {
    return null;
  }
}

export interface SettingsStore {
  store: StoreApi<Settings>;
  change(part: Partial<Settings>): void;
  /** Takes up what another tab has written. */
  reload(): void;
}

export function createSettings(shelf: Shelf, now: () => number): SettingsStore {
  const store = createStore<Settings>(() => DEFAULT_SETTINGS);
  let lastSeen: string | null = null;

  /** Says whether it is safe to write over what is there. */
  function reload(): boolean {
    const text = shelf.read(SETTINGS_KEY);
    if (text === null || text === lastSeen) return true;
    const settings = parseSettings(text);
    if (settings) {
      lastSeen = text;
      store.setState(settings, true);
      return true;
    }
    const kept = shelf.keys(KEPT_PREFIX).some((key) => shelf.read(key) === text);
    return kept || shelf.write(`${KEPT_PREFIX}settings-${now()}`, text);
  }

  reload();
  return {
    store,
    reload,
    change(part) {
      const safe = reload();
      store.setState(part);
      const text = JSON.stringify({ version: VERSION, ...store.getState() });
      if (safe && shelf.write(SETTINGS_KEY, text)) lastSeen = text;
    },
  };
}
