import * as z from 'zod/mini';
import { listOf, seatNumber, wholeNumber, withDefault } from '../../match/schema';
import { CARDS, PACK } from './rules/cards';
import { type DinoMove, type DinoOptions, ROW } from './rules/types';
import type { DinoTypes } from './types';

const card = z.enum(CARDS, { error: 'a card, such as "green-5" or "burn-deck"' });
const cards = listOf(card, PACK.length);
const rows = listOf(listOf(card, ROW), 6);

export const dinoMoveSchema: z.ZodMiniType<DinoMove> = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('deal'), down: rows, up: rows, hands: rows, deck: cards }),
    z.object({ type: z.literal('play'), seat: seatNumber, cards }),
    z.object({ type: z.literal('flip'), seat: seatNumber, position: wholeNumber(0, ROW - 1) }),
    z.object({ type: z.literal('pick-up'), seat: seatNumber }),
    z.object({ type: z.literal('swap'), seat: seatNumber, hand: card, up: card }),
    z.object({ type: z.literal('ready'), seat: seatNumber }),
  ],
  { error: 'a move of Dino Dump (deal, play, flip, pick-up, swap or ready)' },
);

export const dinoMessageSchema: z.ZodMiniType<DinoTypes['message']> = z.object({
  type: z.literal('move', { error: 'a kind of message that this server knows' }),
  move: dinoMoveSchema,
});

const offByDefault = withDefault(z.boolean({ error: 'true or false' }), false);

export function dinoOptionsSchema(seats: number): z.ZodMiniType<DinoOptions> {
  return z.object({
    firstSeat: withDefault(wholeNumber(0, seats - 1), 0),
    runs: offByDefault,
    swapping: offByDefault,
    freePickUp: offByDefault,
  });
}
