import * as z from 'zod/mini';
import { RECENT_TIMES } from '../../match/head-starts';
import type { MatchRecord } from '../../match/record';
import { isObject, listOf, optionalIfValid, seatNumber, wholeNumber, withDefault } from '../../match/schema';
import type { RecordedThrow } from './driver/thrower';
import { PACE, STARTING_DICE, STYLE, TWISTS, type Twist } from './options';
import type { DiceMove, DiceOptions } from './rules/types';

export type RecordedDiceMove = DiceMove & { throw?: RecordedThrow };

export interface VolleyOptions extends DiceOptions {
  pace: (typeof PACE.choices)[number];
  style: (typeof STYLE.choices)[number];
  /** Whether every person must carry their die. Only a scramble has it. */
  hands: boolean;
  /** Only a scramble has it. */
  twist?: Twist;
  /** A round's throws all follow from it. */
  seed?: number;
  /** For a round from a link: each volley's faces, to which the dice are turned if the physics has changed. */
  faces?: number[][];
  /** The date, if the round is that day's first try at the Daily. */
  daily?: string;
  /** Whether the round's player has seen its throws before. */
  practice?: boolean;
  /** Turns on head starts that level the seats. It has each seat's earlier times, or null if it gets none. */
  levelFrom?: (number[] | null)[];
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

const details = {
  ms,
  behindMs: ms,
  lidBy: optionalIfValid(seatNumber),
  fumbled: optionalIfValid(listOf(seatNumber, 6)),
};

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
    z.object({
      type: z.literal(['dash', 'dump', 'wrong-dump', 'caught', 'spill']),
      seat: seatNumber,
      ...details,
    }),
    z.object({
      type: z.literal('first-press'),
      seat: seatNumber,
      result: z.enum(['right', 'wrong', 'early', 'none'], { error: 'right, wrong, early or none' }),
      ms,
    }),
    z.object({ type: z.literal('take-back') }),
    z.object({ type: z.literal('sweep'), seat: z.optional(seatNumber), ...details }),
  ],
  {
    error:
      'a move of the dice games (roll-off, roll, volley, dash, dump, wrong-dump, caught, spill, sweep, first-press or take-back)',
  },
);

const startingDice = withDefault(wholeNumber(STARTING_DICE.min, STARTING_DICE.max), STARTING_DICE.default);

export function turnOptionsSchema(seats: number): z.ZodMiniType<DiceOptions> {
  return z.object({
    startingDice,
    firstSeat: withDefault<number | undefined>(wholeNumber(0, seats - 1), undefined),
  });
}

/** A match with no `style` is played to a signal, and so is any match of a game that has no scramble. */
export function volleyOptionsSchema(hasScramble: boolean): z.ZodMiniType<VolleyOptions> {
  const given = z.object({
    startingDice,
    pace: z.catch(z.enum(PACE.choices), PACE.default),
    style: hasScramble
      ? withDefault(z.enum(STYLE.choices, { error: '"scramble" or "signal"' }), 'signal')
      : z.catch(z.literal('signal'), 'signal'),
    hands: z.catch(z.boolean(), false),
    twist: optionalIfValid(z.enum(TWISTS)),
    volleys: z.optional(wholeNumber(1, STARTING_DICE.max)),
    seed: optionalIfValid(wholeNumber(0, 2 ** 32)),
    faces: optionalIfValid(listOf(listOf(face, 6), STARTING_DICE.max)),
    daily: optionalIfValid(z.iso.date()),
    practice: optionalIfValid(z.boolean()),
    levelFrom: optionalIfValid(listOf(z.nullable(listOf(wholeNumber(0, 60_000), RECENT_TIMES)), 6)),
  });
  return z.pipe(
    given,
    z.transform((options) => ({
      ...options,
      hands: options.hands && options.style === 'scramble',
      twist: options.style === 'scramble' ? options.twist : undefined,
      // Nobody goes out of a round.
      startingDice: Math.max(options.startingDice, options.volleys ?? 0),
    })),
  );
}

/**
 * Version 1 had no scramble, and version 2 no rounds. They ignored the options for those, and a sweep's `seat`,
 * so these are dropped.
 */
export function upgradeVolleyRecord(record: MatchRecord<unknown>): MatchRecord<unknown> {
  if (record.version > 2) return record;
  const { volleys: _, seed: _seed, ...options } = record.options;
  if (record.version === 2) return { ...record, options };
  const moves = record.moves.map((move) =>
    isObject(move) && move.type === 'sweep' ? { ...move, seat: undefined } : move,
  );
  return { ...record, options: { ...options, style: undefined }, moves };
}
