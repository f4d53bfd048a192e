/** An option as the set-up screen offers it. */
export type OptionSpec = { key: string; label: string; hint?: string } & (
  | { kind: 'number'; min: number; max: number; usual: number; quick: number }
  | { kind: 'choice'; choices: readonly string[]; usual: string }
  | { kind: 'switch'; usual: boolean }
);

export const STARTING_DICE = {
  key: 'startingDice',
  label: 'Dice each',
  kind: 'number',
  min: 1,
  max: 60,
  usual: 20,
  quick: 6,
} as const satisfies OptionSpec;

export const PACE = {
  key: 'pace',
  label: 'Pace',
  kind: 'choice',
  choices: ['relaxed', 'normal', 'frantic'],
  usual: 'normal',
} as const satisfies OptionSpec;
