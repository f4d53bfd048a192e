import type { OptionSpec } from '../../match/options';

export const STARTING_DICE = {
  key: 'startingDice',
  label: /* i18n */ 'Dice each',
  kind: 'number',
  min: 1,
  max: 60,
  default: 20,
  quick: 6,
} as const satisfies OptionSpec;

export const PACE = {
  key: 'pace',
  label: /* i18n */ 'Pace',
  kind: 'choice',
  choices: ['relaxed', 'normal', 'frantic', 'rising'],
  labels: {
    relaxed: /* i18n */ 'Relaxed',
    normal: /* i18n */ 'Normal',
    frantic: /* i18n */ 'Frantic',
    rising: /* i18n */ 'Rising',
  },
  default: 'normal',
  flag: { help: 'for the real-time games' },
} as const satisfies OptionSpec;

export const STYLE = {
  key: 'style',
  label: /* i18n */ 'Style',
  hint: /* i18n */ 'Scramble: go when your die lands. Signal: go on a tone, which suits a screen reader.',
  kind: 'choice',
  choices: ['scramble', 'signal'],
  labels: { scramble: /* i18n */ 'Scramble', signal: /* i18n */ 'Signal' },
  default: 'scramble',
  flag: { help: 'for Dump & Dash' },
} as const satisfies OptionSpec;

export const HANDS = {
  key: 'hands',
  label: /* i18n */ 'Hands only',
  hint: /* i18n */ 'No keys: carry your die. Each further person at this screen needs a touch screen or a gamepad.',
  kind: 'switch',
  default: false,
  requires: { key: STYLE.key, value: 'scramble' },
  flag: { help: 'in a scramble: the longer limits and slower bots of "Hands only"' },
} as const satisfies OptionSpec;

/** A twist changes what is seen of a scramble, and never its rules. Each is a rival's, on the ladder. */
export const TWISTS = ['numerals', 'dusk', 'tallies', 'steam', 'unlit', 'glimpse'] as const;

export type Twist = (typeof TWISTS)[number];
