import * as z from 'zod/mini';
import { listOf, optionalIfValid, seatNumber, wholeNumber, withDefault } from '../../match/schema';
import type { PaceName } from './driver/pace';
import type { RecordedThrow } from './driver/thrower';
import { PACE, STARTING_DICE } from './options';
import type { DiceMove, DiceOptions } from './rules/types';

export type RecordedDiceMove = DiceMove & { throw?: RecordedThrow };

export interface VolleyOptions extends DiceOptions {
  pace: PaceName;
}

const number = z.number({ error: 'a number' });
export const gestureSchema = z.object(
  { x: number, z: number, heading: number, strength: number, curve: number },
  { error: 'a gesture' },
);

const face = wholeNumber(1, 6);
const faces = listOf(z.nullable(face), 6);
const thrown = optionalIfValid(z.object({ seed: z.int(), gestures: listOf(gestureSchema, 6) }));
const ms = optionalIfValid(z.number().check(z.gte(0), z.lte(60_000)));

export const diceMoveSchema: z.ZodMiniType<RecordedDiceMove> = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('roll-off'), faces, throw: thrown }),
    z.object({
      type: z.literal('roll'),
      seat: seatNumber,
      face,
      colour: optionalIfValid(seatNumber),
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

const startingDice = withDefault(wholeNumber(STARTING_DICE.min, STARTING_DICE.max), STARTING_DICE.default);

export function turnOptionsSchema(seats: number): z.ZodMiniType<DiceOptions> {
  return z.object({
    startingDice,
    firstSeat: withDefault<number | undefined>(wholeNumber(0, seats - 1), undefined),
  });
}

export function volleyOptionsSchema(): z.ZodMiniType<VolleyOptions> {
  return z.object({ startingDice, pace: z.catch(z.enum(PACE.choices), PACE.default) });
}
