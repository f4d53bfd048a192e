/** All that a page may say to a server. Nothing here can name a face, or another's seat. */
import * as z from 'zod/mini';
import { GAME_IDS } from '../games/definitions';
import { BOT_LEVELS } from '../match/game';
import { isObject, seatNumber, wholeNumber } from '../match/schema';
import { LIMITS } from './limits';

/** Raised whenever a page and a server of different versions would misunderstand each other. */
export const WIRE_VERSION = 1;
/** Colyseus's message type, of which one is enough. */
export const CHANNEL = 0;

export const EMOTES = ['Nice!', 'Oops!', 'Wow!', 'So close!', 'Good game!'] as const;
export type Emote = (typeof EMOTES)[number];

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.enum(words, { error: `one of ${words.join(', ')}` });
}

const number = z.number({ error: 'a number' });
const flag = z.boolean({ error: 'true or false' });
const count = wholeNumber(0, 1_000_000);
const object = z.custom<Record<string, unknown>>(isObject, { error: 'an object' });
const nameError = { error: `text of 1 to ${LIMITS.nameLength} characters` };

export const entrySchema = z.object({
  version: count,
  name: z
    .string(nameError)
    .check(z.trim(), z.regex(/[^\p{C}\s]/u, nameError), z.maxLength(LIMITS.nameLength, nameError)),
  /** From an earlier visit, to get the same place back. */
  token: z.optional(z.string({ error: 'text' })),
  /** Whether to take that place even from a page that is still connected. */
  takeOver: z.optional(flag),
});

export type Entry = z.infer<typeof entrySchema>;

const gesture = z.object(
  { x: number, z: number, heading: number, strength: number, curve: number },
  { error: 'a gesture' },
);

const LOBBY_MESSAGES = [
  z.object({ type: z.literal('choose'), game: oneOf(GAME_IDS), options: object }),
  z.object({ type: z.literal('add-chair') }),
  z.object({ type: z.literal('remove-chair'), chair: seatNumber }),
  z.object({ type: z.literal('set-bot'), chair: seatNumber, bot: oneOf(BOT_LEVELS) }),
  z.object({ type: z.literal('sit'), seated: flag }),
  z.object({ type: z.literal('ready'), ready: flag }),
] as const;

const PLAY_MESSAGES = [
  /** `after` is how many moves the page had heard of, so that a throw never counts for a later turn. */
  z.object({
    type: z.literal('throw'),
    after: count,
    gesture: z.optional(gesture),
    colour: z.optional(seatNumber),
  }),
  z.object({ type: z.literal('shown'), race: count }),
  /** `ms` is the time since the page showed the signal, or 0 if it had not yet. */
  z.object({
    type: z.literal('press'),
    race: count,
    action: oneOf(['dash', 'dump']),
    ms: number.check(z.gte(0, { error: 'a time of 0 or more' })),
  }),
  /** The game's own driver checks the move. */
  z.object({ type: z.literal('move'), move: object }),
  /** Takes the seat back from the bot. */
  z.object({ type: z.literal('back') }),
] as const;

export const messageSchema = z.discriminatedUnion(
  'type',
  [
    ...LOBBY_MESSAGES,
    ...PLAY_MESSAGES,
    z.object({ type: z.literal('start') }),
    /** The page has this match on its table. */
    z.object({ type: z.literal('attend'), match: count }),
    z.object({ type: z.literal('emote'), emote: oneOf(EMOTES) }),
    z.object({ type: z.literal('dismiss'), person: count }),
    z.object({ type: z.literal('leave') }),
  ],
  { error: 'a kind of message that this server knows' },
);

export type Message = z.infer<typeof messageSchema>;
export type LobbyMessage = z.infer<(typeof LOBBY_MESSAGES)[number]>;
export type PlayMessage = z.infer<(typeof PLAY_MESSAGES)[number]>;
