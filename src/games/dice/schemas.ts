import * as z from 'zod/mini';
import { PACE, STARTING_DICE } from '../../match/options';
import { ifUsable, listOf, orElse, seatNumber, wholeNumber } from '../../match/schema';
import type { PaceName } from './driver/pace';
import type { RecordedThrow } from './driver/thrower';
import type { DiceMove, DiceOptions } from './rules/types';

/** `ms` is the time from the signal: a reaction, or how long a caught seat waited. */
export type RecordedDiceMove = DiceMove & { throw?: RecordedThrow; ms?: number };

export interface VolleyOptions extends DiceOptions {
  pace: PaceName;
}

const gestureSchema = z.object({
  x: z.number(),
  z: z.number(),
  heading: z.number(),
  strength: z.number(),
  curve: z.number(),
});

const face = wholeNumber(1, 6);
const faces = listOf(z.nullable(face), 6);
const thrown = ifUsable(z.object({ seed: z.int(), gestures: listOf(gestureSchema, 6) }));
const ms = ifUsable(z.number().check(z.gte(0), z.lte(60_000)));

export const diceMoveSchema: z.ZodMiniType<RecordedDiceMove> = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('roll-off'), faces, throw: thrown }),
    z.object({
      type: z.literal('roll'),
      seat: seatNumber,
      face,
      colour: ifUsable(seatNumber),
      throw: thrown,
    }),
    z.object({
      type: z.literal('volley'),
      faces,
      throw: thrown,
    }),
    z.object({ type: z.literal(['dash', 'dump', 'caught']), seat: seatNumber, ms }),
    z.object({ type: z.literal('sweep') }),
  ],
  { error: 'a move of the dice games (roll-off, roll, volley, dash, dump, caught or sweep)' },
);

const startingDice = orElse(wholeNumber(STARTING_DICE.min, STARTING_DICE.max), STARTING_DICE.usual);

export function turnOptionsSchema(seats: number): z.ZodMiniType<DiceOptions> {
  return z.object({
    startingDice,
    firstSeat: orElse<number | undefined>(wholeNumber(0, seats - 1), undefined),
  });
}

export function volleyOptionsSchema(): z.ZodMiniType<VolleyOptions> {
  return z.object({ startingDice, pace: z.catch(z.enum(PACE.choices), PACE.usual) });
}
