/** What a page may send to a room. Each game adds its own messages, in its `network.messageSchema`. */
import * as z from 'zod/mini';

import { BOT_LEVELS } from '../match/game';
import type { GameTypes } from '../match/protocol';
import { isObject, seatNumber, wholeNumber } from '../match/schema';
import { LIMITS } from './limits';

/** Increase it whenever a page and a server of different versions would misunderstand each other. */
export const WIRE_VERSION = 2;
/** A server still takes pages of this version. Each can play matches whose record has its version or less. */
export const OLDEST_WIRE_VERSION = 1;
/** The Colyseus message type under which all of our messages travel. */
export const CHANNEL = 0;

export const EMOTES = ['Nice!', 'Oops!', 'Wow!', 'So close!', 'Good game!'] as const;
export type Emote = (typeof EMOTES)[number];

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.enum(words, { error: `one of ${words.join(', ')}` });
}

const flag = z.boolean({ error: 'true or false' });
const count = wholeNumber(0, 1_000_000);
const object = z.custom<Record<string, unknown>>(isObject, { error: 'an object' });
const nameError = { error: `text of 1 to ${LIMITS.maxNameLength} characters` };

export const joinRequestSchema = z.object({
  version: count,
  name: z
    .string(nameError)
    .check(z.trim(), z.regex(/[^\p{C}\s]/u, nameError), z.maxLength(LIMITS.maxNameLength, nameError)),
  /** From an earlier `welcome`. It gets the same place in the room back. */
  token: z.optional(z.string({ error: 'text' })),
  /** Whether to take that place even from a page that is still connected. */
  takeOver: z.optional(flag),
});

export type JoinRequest = z.infer<typeof joinRequestSchema>;

const roomMessages = [
  z.object({ type: z.literal('choose'), game: z.string({ error: 'text' }), options: object }),
  // On the wire, a seat in the lobby is called a chair.
  z.object({ type: z.literal('add-chair') }),
  z.object({ type: z.literal('remove-chair'), chair: seatNumber }),
  z.object({ type: z.literal('set-bot'), chair: seatNumber, bot: oneOf(BOT_LEVELS) }),
  z.object({ type: z.literal('sit'), seated: flag }),
  z.object({ type: z.literal('ready'), ready: flag }),
  z.object({ type: z.literal('start') }),
  /** The page has loaded this match and is showing it. */
  z.object({ type: z.literal('attend'), match: count }),
  /** Takes the seat back from the bot. */
  z.object({ type: z.literal('back') }),
  z.object({ type: z.literal('emote'), emote: oneOf(EMOTES) }),
  z.object({ type: z.literal('dismiss'), person: count }),
  z.object({ type: z.literal('leave') }),
] as const;

export const roomMessageSchema = z.discriminatedUnion('type', roomMessages);

export type RoomMessage = z.infer<typeof roomMessageSchema>;

/** A room message, or one that a game's network adapter made. */
export type ClientMessage = RoomMessage | GameTypes['message'];

/** Whether a message is for the room to check. Any other is for the game. */
export function hasRoomMessageType(message: unknown): boolean {
  return isObject(message) && roomMessages.some(({ shape }) => shape.type.safeParse(message.type).success);
}
