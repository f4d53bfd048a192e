import type { OptionSpec } from '../../match/options';

export const STARTING_DICE = {
  key: 'startingDice',
  label: 'Dice each',
  kind: 'number',
  min: 1,
  max: 60,
  default: 20,
  quick: 6,
} as const satisfies OptionSpec;

export const PACE = {
  key: 'pace',
  label: 'Pace',
  kind: 'choice',
  choices: ['relaxed', 'normal', 'frantic'],
  default: 'normal',
  flag: { help: 'for the real-time games' },
} as const satisfies OptionSpec;
