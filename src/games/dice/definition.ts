/** The five dice games. */
import type { CupTerms } from '../../match/cup-terms';
import type { GameDefinition } from '../../match/game';
import type { OptionValues } from '../../match/options';
import { DICE_AWARDS } from './awards';
import { HANDS, PACE, STARTING_DICE, STYLE } from './options';
import type { TurnTypes, VolleyTypes } from './protocol';
import { binBattleRules } from './rules/bin-battle';
import type { VolleyRules } from './rules/by-volleys';
import { classicRules } from './rules/classic';
import { dumpAndDashRules } from './rules/dump-and-dash';
import { tidyTrashRules } from './rules/tidy-trash';
import type { DiceRules } from './rules/types';
import { wasteWarRules } from './rules/waste-war';

type Unnamed<Definition> = Omit<Definition, 'title' | 'goal'>;

// The figures for a match's length are fitted to simulated matches.

const OPENING_SECONDS = 6;
const EXTRA_SECONDS_PER_VOLLEY: Record<string, number> = { relaxed: 0.9, frantic: -0.25, rising: 0.5 };
const SECONDS_PER_SCRAMBLE: Record<string, number> = { relaxed: 4.1, normal: 2.7, frantic: 2, rising: 3.3 };
const EXTRA_SECONDS_BY_HAND = 0.4;

/** Dice won in a set are thrown again, so with more dice each is thrown more often, up to `maxThrowsPerDie`. */
function throwsPerSeat(seats: number, options: OptionValues, maxThrowsPerDie: number): number {
  const dice = Number(options.startingDice ?? STARTING_DICE.default);
  return dice * Math.min(maxThrowsPerDie, 0.92 + 0.0055 * seats * dice);
}

function volleySeconds(
  { pace = PACE.default, style, hands }: OptionValues,
  secondsWithSignal: number,
): number {
  return style === 'scramble'
    ? (SECONDS_PER_SCRAMBLE[String(pace)] ?? SECONDS_PER_SCRAMBLE.normal) +
        (hands ? EXTRA_SECONDS_BY_HAND : 0)
    : secondsWithSignal + (EXTRA_SECONDS_PER_VOLLEY[String(pace)] ?? 0);
}

type Estimate = GameDefinition['estimateSeconds'];

/** With fewer dice than this, a match is over before the lid can fill. */
const FEWEST_CUP_DICE = 5;

/** A cup's match has as many dice as fit in its time. */
function cupTerms(kind: CupTerms['kind'], estimate: Estimate, fixed: OptionValues = {}): CupTerms {
  return {
    kind,
    awards: DICE_AWARDS,
    shortOptions(seats, seconds) {
      const fits = (startingDice: number): boolean => estimate(seats, { ...fixed, startingDice }) <= seconds;
      let startingDice = FEWEST_CUP_DICE;
      while (startingDice < STARTING_DICE.default && fits(startingDice + 1)) startingDice++;
      return { ...fixed, startingDice };
    },
  };
}

function turnGame(
  rules: DiceRules,
  maxThrowsPerDie: number,
  secondsPerTurn: number,
): Unnamed<GameDefinition<TurnTypes>> {
  const estimateSeconds: Estimate = (seats, options) =>
    OPENING_SECONDS + seats * throwsPerSeat(seats, options, maxThrowsPerDie) * secondsPerTurn;
  return {
    seats: { min: 2, max: 6, default: 2 },
    options: [STARTING_DICE],
    hasDice: true,
    estimateSeconds,
    cup: cupTerms('luck', estimateSeconds),
    load: async () => (await import('./logic')).turnLogic(rules),
  };
}

function volleyGame(
  rules: VolleyRules,
  maxThrowsPerDie: number,
  secondsPerVolley: number,
): Unnamed<GameDefinition<VolleyTypes>> {
  const estimateSeconds: Estimate = (seats, options) =>
    OPENING_SECONDS +
    throwsPerSeat(seats, options, maxThrowsPerDie) * volleySeconds(options, secondsPerVolley);
  // Only a game with a choice between DASH and DUMP has a scramble.
  const cup = rules.canDump
    ? { ...cupTerms('speed', estimateSeconds, { style: 'scramble', pace: 'normal' }), isFinal: true }
    : cupTerms('speed', estimateSeconds);
  return {
    seats: { min: 2, max: 6, default: 4 },
    options: [STARTING_DICE, PACE],
    hasDice: true,
    usesActionKeys: true,
    hasBotLevels: true,
    hasPractice: true,
    estimateSeconds,
    cup: { ...cup, headStartOptions: (levelFrom) => ({ levelFrom }) },
    load: async () => (await import('./logic')).volleyLogic(rules),
  };
}

export const classic: GameDefinition<TurnTypes> = {
  title: /* i18n */ 'Classic',
  goal: /* i18n */ 'Fill the last slot of the lid to win its six dice. The last player with dice wins.',
  ...turnGame(classicRules, 1.65, 2.5),
};

export const tidyTrash: GameDefinition<TurnTypes> = {
  title: /* i18n */ 'Tidy Trash',
  goal: /* i18n */ 'Fill the lid in order, 1 to 6, to win its dice. The last player with dice wins.',
  ...turnGame(tidyTrashRules, 1.1, 1.85),
};

export const binBattle: GameDefinition<TurnTypes> = {
  title: /* i18n */ 'Bin Battle',
  goal: /* i18n */ 'Fill the last slot of two lids to win twelve dice. The last player with dice wins.',
  ...turnGame(binBattleRules, 1.8, 2.1),
  seats: { min: 6, max: 6, default: 6 },
};

/** A round has a fixed number of volleys, and is played for its score. */
export const ROUND_GOAL =
  /* i18n */ 'Each right press earns points: the faster, the more. A wrong press costs points.';

export const dumpAndDash: GameDefinition<VolleyTypes> = {
  title: /* i18n */ 'Dump & Dash',
  goal: /* i18n */ 'Race to fill the last slot of the lid, and win its six dice. The last player with dice wins.',
  goalFor: ({ volleys }) => (volleys ? ROUND_GOAL : undefined),
  ...volleyGame(dumpAndDashRules, 1.7, 3.6),
  options: [STARTING_DICE, PACE, STYLE, HANDS],
  warmUpFor: ({ style }) => (style === 'scramble' ? 'scramble' : undefined),
};

export const wasteWar: GameDefinition<VolleyTypes> = {
  title: /* i18n */ 'Waste War',
  goal: /* i18n */ 'The highest die goes on the lid, and the last slot wins all six. The last player with dice wins.',
  ...volleyGame(wasteWarRules, 1.2, 2.5),
};
