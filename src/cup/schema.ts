/** A cup as plain data. The same value is kept in a browser, saved with a room, and sent to its pages. */
import * as z from 'zod/mini';
import { seatSchema } from '../match/seat';

export const CUP_MINUTES = [10, 20, 30] as const;

/** Whoever has a seat. `id` stays the same through every change of seat, name and colour. */
const entrantSchema = z.extend(seatSchema, { id: z.string() });

const resultSchema = z.object({
  id: z.string(),
  place: z.int(),
  figures: z.record(z.string(), z.number()),
  timesMs: z.array(z.number()),
});

const playedSchema = z.object({
  game: z.string(),
  seats: z.int(),
  /** Someone who missed the game, or whose seat a bot played, has none. */
  results: z.array(resultSchema),
});

export const cupSchema = z.object({
  id: z.string(),
  minutes: z.literal(CUP_MINUTES),
  /** Whether the cup gives head starts by itself. */
  headStarts: z.boolean(),
  /** The seats of the next game. */
  table: z.array(entrantSchema),
  played: z.array(playedSchema),
  /** The games still to play. The last is the final. */
  upcoming: z.array(z.string()),
  /** The throws that were made to settle a tie for the cup. The seed gives the die's motion. */
  tieThrows: z.array(z.object({ seed: z.int(), face: z.int(), seconds: z.number() })),
});

export type Cup = z.infer<typeof cupSchema>;
export type Entrant = z.infer<typeof entrantSchema>;
export type CupChoice = Pick<Cup, 'minutes' | 'headStarts'>;
