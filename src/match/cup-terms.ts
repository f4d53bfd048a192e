/** All that a cup asks of a game, besides the places in its outcome. */
import type { OptionValues } from './options';

/** Something that a player can be best, or worst, at. Games that use the same `id` are counted together. */
export interface AwardSpec {
  id: string;
  title: string;
  /** The award goes to the highest total, or to the highest or the lowest figure of any one match. */
  goesTo: 'total' | 'highest' | 'lowest';
  /** The figure in words: an ICU message with the placeholder `value`. */
  caption: string;
}

export interface CupTerms {
  /** A cup mixes these. */
  kind: 'luck' | 'speed' | 'cards';
  /** Whether a cup ends with this game. */
  isFinal?: boolean;
  /** The options for a match that lasts about this long, or as near to that as the game allows. */
  shortOptions(seats: number, seconds: number): OptionValues;
  /** In a race: the options that give head starts, from each seat's earlier times. A seat with null gets none. */
  headStartOptions?(earlierMs: (number[] | null)[]): OptionValues;
  /** The most interesting first. */
  awards: readonly AwardSpec[];
}

/** What one seat did in one match. */
export interface SeatFeats {
  /** By the award's id. A seat that is no candidate for an award has no figure for it. */
  figures: Record<string, number>;
  /** Its reaction times, in the order in which they were made. */
  timesMs: number[];
}

/** A cup deals only games that suit its table, so it takes any number of seats, whatever game was chosen before it. */
export const CUP = { title: /* i18n */ 'The Dumpster Cup', seats: { min: 2, max: 6 } };
