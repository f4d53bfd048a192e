/** What a page may send to a room. Each game adds its own messages, in its `network.messageSchema`. */
import * as z from 'zod/mini';

import { CUP_MINUTES } from '../cup/schema';
import { COLOUR_IDS } from '../match/colours';
import { ALL_FINISHES } from '../match/finishes';
import { BOT_LEVELS } from '../match/game';
import type { GameTypes } from '../match/protocol';
import { isObject, listOf, seatNumber, wholeNumber } from '../match/schema';
import { MAX_HEAD_START_MS, MAX_SEATS } from '../match/seat';
import { isVisibleName } from '../match/visible-name';
import { LIMITS } from './limits';

/**
 * Increase it whenever a page and a server of different versions would misunderstand each other, as they do when a
 * game's rules change. A server takes only pages of its own version, and an older page updates itself.
 */
export const WIRE_VERSION = 4;
/** The Colyseus message type under which all of our messages travel. */
export const CHANNEL = 0;

export const EMOTES = ['nice', 'oops', 'wow', 'so-close', 'good-game'] as const;
export type Emote = (typeof EMOTES)[number];

/** What someone who is not playing may throw into the alley. */
export const JUNK = ['tomato', 'banana', 'sock', 'flower'] as const;
export type Junk = (typeof JUNK)[number];

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.enum(words, { error: `one of ${words.join(', ')}` });
}

const flag = z.boolean({ error: 'true or false' });
const count = wholeNumber(0, 1_000_000);
const object = z.custom<Record<string, unknown>>(isObject, { error: 'an object' });
const nameError = { error: `text of 1 to ${LIMITS.maxNameLength} characters` };

/** The marks that `typedName` puts at a name's ends don't count. */
const isShortEnough = (text: string): boolean =>
  text.replace(/^\u2060|\u2060$/g, '').length <= LIMITS.maxNameLength;

const name = z
  .string(nameError)
  .check(z.trim(), z.refine(isVisibleName, nameError), z.refine(isShortEnough, nameError));
const time = z.number({ error: 'a number' });

/** What a person chooses for whichever seat they have. */
const preferences = {
  colour: z.optional(oneOf(COLOUR_IDS)),
  finish: z.optional(oneOf(ALL_FINISHES)),
  headStartMs: z.optional(wholeNumber(0, MAX_HEAD_START_MS)),
  oneKey: z.optional(flag),
};

export type Preferences = z.infer<z.ZodMiniObject<typeof preferences>>;

/** A `3d` page draws the alley. A `controller` is the small page that a phone gets. */
const DEVICES = ['3d', 'controller'] as const;
export type Device = (typeof DEVICES)[number];

export const joinRequestSchema = z.object({
  version: count,
  name,
  /** From an earlier `welcome`. It gets the same place in the room back. */
  token: z.optional(z.string({ error: 'text' })),
  /** Whether to take that place even from a page that is still connected. */
  takeOver: z.optional(flag),
  /** The same in every tab of one browser, so that someone who was removed is known under any name. */
  browser: z.optional(z.string({ error: 'text' })),
  device: z.optional(oneOf(DEVICES)),
  /** Used only for a newcomer to the room. */
  preferences: z.optional(z.object(preferences, { error: 'an object' })),
});

export type JoinRequest = z.infer<typeof joinRequestSchema>;

const roomMessages = [
  z.object({ type: z.literal('choose'), game: z.string({ error: 'text' }), options: object }),
  z.object({ type: z.literal('add-seat') }),
  z.object({ type: z.literal('remove-seat'), seat: seatNumber }),
  z.object({ type: z.literal('set-bot'), seat: seatNumber, bot: oneOf(BOT_LEVELS) }),
  /** `person` is someone at the sender's keyboard. Without it, it is the sender. */
  z.object({ type: z.literal('sit'), seated: flag, person: z.optional(count) }),
  /** Seats one more person at the sender's keyboard. */
  z.object({ type: z.literal('add-player'), name }),
  z.object({ type: z.literal('prefer'), person: count, ...preferences }),
  z.object({ type: z.literal('ready'), ready: flag }),
  z.object({ type: z.literal('start') }),
  /** The page has loaded this match and is showing it. */
  z.object({ type: z.literal('attend'), match: count }),
  /** Takes the seat back from the bot. */
  z.object({ type: z.literal('back') }),
  z.object({ type: z.literal('emote'), emote: oneOf(EMOTES) }),
  z.object({ type: z.literal('toss'), junk: oneOf(JUNK) }),
  z.object({
    type: z.literal('cup-start'),
    minutes: z.literal(CUP_MINUTES, { error: `one of ${CUP_MINUTES.join(', ')}` }),
    headStarts: flag,
  }),
  /** The first two change the cup's next game. `cup-throw` settles a tie. */
  z.object({ type: z.literal(['cup-swap', 'cup-skip', 'cup-throw', 'cup-end']) }),
  z.object({ type: z.literal('dismiss'), person: count }),
  z.object({ type: z.literal('readmit'), person: count }),
  z.object({ type: z.literal('lock'), locked: flag }),
  /** Asks the host to move this person's place to the sender's device. Null withdraws the request. */
  z.object({ type: z.literal('claim'), person: z.nullable(count) }),
  /** The host's answer to the claim that `person` made. */
  z.object({ type: z.literal('answer-claim'), person: count, allow: flag }),
  z.object({ type: z.literal('leave') }),
  /** The page has stored this finished match, so the room need not keep it. */
  z.object({ type: z.literal('saved'), match: count }),
  /** Whose secrets to send, out of the page's own seats. */
  z.object({ type: z.literal('view'), seats: listOf(seatNumber, MAX_SEATS) }),
  /** Makes the sender's page the big screen. */
  z.object({ type: z.literal('big-screen') }),
  /** Asks for the server's time. `sent` is on the page's own clock, and comes back in the answer. */
  z.object({ type: z.literal('clock'), sent: time }),
  /** From the big screen, for the controllers: see `Displayed`. */
  z.object({ type: z.literal('displayed-moves'), match: count, moves: count }),
  z.object({ type: z.literal('displayed-round'), match: count, round: count, at: time }),
] as const;

export const roomMessageSchema = z.discriminatedUnion('type', roomMessages);

export type RoomMessage = z.infer<typeof roomMessageSchema>;

/**
 * What the big screen has shown: every move up to a count, or the start of a timed round.
 * On the wire, `at` is on the server's clock.
 */
export type Displayed = RoomMessage & { type: 'displayed-moves' | 'displayed-round' };

/** A page with several seats adds this to a game's message. It counts through the page's own seats. */
export const seatIndexSchema = z.object({ seatIndex: z.optional(seatNumber) });

/** A room message, or one that a game's network adapter made. */
export type ClientMessage = RoomMessage | (GameTypes['message'] & z.infer<typeof seatIndexSchema>);

const ROOM_MESSAGE_TYPES = new Set<unknown>(roomMessages.flatMap(({ shape }) => shape.type.def.values));

/** Whether a message is for the room to check. Any other is for the game. */
export function hasRoomMessageType(message: unknown): boolean {
  return isObject(message) && ROOM_MESSAGE_TYPES.has(message.type);
}
