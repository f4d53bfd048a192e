/** Each player's rivals beaten and speed rounds. It is kept apart from the matches, so deleting those loses none of it. */
import * as z from 'zod/mini';
import { EARNED_FINISHES, FINISHES, type Finish } from '../../../match/finishes';
import { type StoredFormat, storedFormat } from '../../../storage/stored-value';

const roundSchema = z.object({
  at: z.number().check(z.gte(0), z.lte(8e15)),
  /** Rounds are compared only with others of their style. */
  style: z.string(),
  points: z.number(),
  bestStreak: z.number(),
  /** Null if too few dice were played to tell. */
  medianMs: z.nullable(z.number()),
  /** Dice that were played with no fumble, and with one. */
  clean: z.int(),
  fumbled: z.int(),
  /** What each volley added to the score. A round without it was scored by the formula of 1.1.0. */
  volleyPoints: z.optional(z.array(z.number())),
  /** A letter for each volley: `q` for a quick right press, `r` for a slower one, `w` for a mistake and `n` for none. */
  marks: z.optional(z.string()),
  /** The date, if it was that day's Daily. */
  daily: z.optional(z.string()),
});

const playerSchema = z.object({
  /** The ids of the rivals. */
  beaten: z.array(z.string()),
  finishes: z.array(z.enum(EARNED_FINISHES)),
  /** Oldest first. */
  rounds: z.array(roundSchema),
  /** The times of the latest clean plays, from which a ghost is made. */
  recentMs: z.array(z.number()),
  /** The seeds of the rounds that the player has started, whose throws they have therefore seen. */
  seen: z.optional(z.array(z.number())),
});

const schema = z.object({ players: z.record(z.string(), playerSchema) });

export type Round = z.infer<typeof roundSchema>;
export type PlayerProgress = z.infer<typeof playerSchema>;
export type Progress = z.infer<typeof schema>;

export const PROGRESS: StoredFormat<Progress> = storedFormat<Progress>('progress', schema, { players: {} });

const NO_PROGRESS: PlayerProgress = { beaten: [], finishes: [], rounds: [], recentMs: [] };

export function progressOf({ players }: Progress, player: string | undefined): PlayerProgress {
  return player !== undefined && Object.hasOwn(players, player) ? players[player] : NO_PROGRESS;
}

export function withProgress(all: Progress, player: string, own: PlayerProgress): Progress {
  return { players: { ...all.players, [player]: own } };
}

/** The free finishes, and those that any of these players has earned. */
export function finishesFor(all: Progress, players: readonly (string | undefined)[]): Finish[] {
  const earned = players.flatMap((player) => progressOf(all, player).finishes);
  return [...FINISHES, ...EARNED_FINISHES.filter((finish) => earned.includes(finish))];
}

const union = <Item>(a: readonly Item[], b: readonly Item[]): Item[] => [...new Set([...a, ...b])];

/** Joins a backup's progress to this browser's. */
export function mergeProgress(here: Progress, backup: Progress): Progress {
  return Object.entries(backup.players).reduce((all, [player, theirs]) => {
    const ours = progressOf(all, player);
    const rounds = new Map([...theirs.rounds, ...ours.rounds].map((round) => [round.at, round]));
    const theirsIsNewer = (theirs.rounds.at(-1)?.at ?? 0) > (ours.rounds.at(-1)?.at ?? 0);
    return withProgress(all, player, {
      beaten: union(ours.beaten, theirs.beaten),
      ...((ours.seen || theirs.seen) && { seen: union(ours.seen ?? [], theirs.seen ?? []) }),
      finishes: union(ours.finishes, theirs.finishes),
      rounds: [...rounds.values()].sort((a, b) => a.at - b.at),
      recentMs: theirsIsNewer || ours.recentMs.length === 0 ? theirs.recentMs : ours.recentMs,
    });
  }, here);
}
