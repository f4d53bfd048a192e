/** What a game provides so that it can run headless: in the page, on the server and on the command line. */

import type { ZodMiniType } from 'zod/mini';
import type { Random } from '../physics/random';
import type { CupTerms, SeatFeats } from './cup-terms';
import type { Driver, DriverContext } from './driver';
import type { NetworkAdapter } from './network';
import type { OptionSpec, OptionValues } from './options';
import type { GameTypes } from './protocol';
import type { MatchRecord } from './record';
import type { Rules, Seat } from './rules';

/** Numbers measured for one seat in one match, by name. `simulate` counts those named `penalties`. */
export type Samples = Record<string, number[]>;

/** A game's rules and everything that runs them. It is loaded when the game is first needed. */
export interface GameLogic<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  /** Whether the record holds something that some seats may not see, such as a deal of cards. */
  hasSecrets: boolean;
  moveSchema: ZodMiniType<G['move']>;
  optionsSchema(seats: number): ZodMiniType<G['options']>;
  /** Rewrites a record of an older version, so that it means today what it meant then. */
  upgradeRecord?(record: MatchRecord<unknown>): MatchRecord<unknown>;
  /** Picks random values for unset options, such as the first seat, so that the record stores them. */
  randomiseOptions?(options: OptionValues, seats: number, random: Random): OptionValues;
  /** Bots other than easy, normal and hard. `names` lists them for a help text. */
  extraBots?: { names: string[]; accepts(name: string): boolean };
  createDriver(context: DriverContext<G>): Driver<G>;
  network: NetworkAdapter<G>;
  /** Makes the animation for a recorded move, for a replay. */
  clipFor?(move: G['move'], random: Random): G['clip'] | undefined;
  /** Measures each seat's play, for the statistics. */
  samples?(moves: readonly G['move'][], seats: number): Samples[];
  /** Each seat's candidates for a cup's awards, from all that happened in a finished match. */
  feats?(events: readonly G['event'][], seats: number): SeatFeats[];
  /** Whether the seat has nothing more to do in a match that goes on. */
  isOut?(state: G['state'], seat: Seat): boolean;
  /** Each seat's score, in a game that keeps one besides its winners. */
  points?(state: G['state']): number[];
  /** The state as `replay --json` prints it. */
  stateAsJson(state: G['state']): object;
  /** The state as lines of text for a person. */
  describeState(state: G['state'], names: readonly string[]): string[];
  /** In English, for the command line and for a record file's illegal move. A page has its own words. */
  describeRefusal(refusal: G['refusal'], names: readonly string[]): string;
}

/**
 * What the menus show of a game, and how to load the rest. Its texts are in English, for the command line, and are
 * marked with an `i18n` comment so that the page can `translate` them.
 */
export interface GameDefinition<G extends GameTypes = GameTypes> {
  title: string;
  /** How the game is won, in one or two short sentences. */
  goal: string;
  /** Takes the place of `goal` if these options change what the player is aiming for. */
  goalFor?(options: OptionValues): string | undefined;
  seats: { min: number; max: number; default: number };
  options: OptionSpec[];
  /** Sets of options that one click switches on together. */
  presets?: { label: string; values: OptionValues }[];
  /** Whether it is played with the action keys, so that a seat's head start and one-key aid apply. */
  usesActionKeys?: boolean;
  /** Shown in a room's lobby to people who sit at a screen that others are watching. */
  bigScreenHint?: string;
  /** Whether a bot has anything to decide, so that its level matters. */
  hasBotLevels?: boolean;
  /** Whether each seat has dice, and so a finish to choose. */
  hasDice?: boolean;
  /** Whether the set-up offers the tutorial that the game's screen has in `openPractice`. */
  hasPractice?: boolean;
  /** Names the warm-up that comes before a player's first match with these options, if there is one. */
  warmUpFor?(options: OptionValues): string | undefined;
  /** A game without this is never dealt in a cup. */
  cup?: CupTerms;
  /** About how long a match takes to play. */
  estimateSeconds(seats: number, options: OptionValues): number;
  load(): Promise<GameLogic<G>>;
}

/** Every game by its id. Shared code is given this, as it may not import a game. */
export type GameCatalogue = Readonly<Record<string, GameDefinition>>;

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;

export function hasBot({ extraBots }: Pick<GameLogic, 'extraBots'>, name: string): boolean {
  return BOT_LEVELS.some((level) => level === name) || (extraBots?.accepts(name) ?? false);
}
