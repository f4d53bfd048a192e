import * as z from 'zod/mini';
import { MAX_SEATS, seatSchema } from '../match/seat';
import type { StoredFormat } from './stored-value';

export const controlsSchema = z.object({ dump: z.string(), dash: z.string(), pad: z.nullable(z.int()) });

const volume = z.number().check(z.gte(0), z.lte(1));

const schema = z.object({
  /** Of the effects and the ambience. */
  volume,
  musicVolume: volume,
  muted: z.boolean(),
  quality: z.enum(['auto', 'low', 'medium', 'high']),
  motion: z.enum(['auto', 'reduced', 'full']),
  botSpeed: z.number().check(z.gte(1), z.lte(8)),
  /** For the first to the sixth person at this machine, unless they have chosen keys of their own. */
  controls: z.array(controlsSchema).check(z.length(MAX_SEATS)),
  /** One with no `player` is from before there were profiles, and goes by its name. */
  stickers: z.array(z.object({ name: z.string(), since: z.number(), player: z.optional(z.string()) })),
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
export type Controls = z.infer<typeof controlsSchema>;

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

export const SETTINGS: StoredFormat<Settings> = {
  key: 'settings',
  version: 1,
  initial: DEFAULT_SETTINGS,
  read(value) {
    // Someone who has turned the effects down, and has not set the music, doesn't want it louder than them.
    const musicVolume = Math.min(DEFAULT_SETTINGS.musicVolume, Number(value.volume ?? 1));
    return schema.safeParse({ ...DEFAULT_SETTINGS, musicVolume, ...value }).data ?? null;
  },
};
