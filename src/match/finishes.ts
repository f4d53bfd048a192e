import type { ColourId } from './colours';

/** The finishes that everyone may use. */
export const FINISHES = [
  'gloss',
  'matte',
  'metal',
  'marble',
  'glow',
  'resin',
  'glitter',
  'bone',
  'wood',
] as const;

/** Each is won from a rival. */
export const EARNED_FINISHES = [
  'pearl',
  'gingham',
  'rust',
  'tabby',
  'foil',
  'brick',
  'ember',
  'gilded',
] as const;

export const ALL_FINISHES = [...FINISHES, ...EARNED_FINISHES] as const;

export type EarnedFinish = (typeof EARNED_FINISHES)[number];
export type Finish = (typeof ALL_FINISHES)[number];

/** No two colours share one, so seats differ in finish until someone chooses otherwise. */
const DEFAULT_FINISHES: Record<ColourId, Finish> = {
  red: 'resin',
  blue: 'marble',
  yellow: 'gloss',
  purple: 'glitter',
  green: 'glow',
  white: 'bone',
  orange: 'wood',
  pink: 'metal',
};

export function finishOf({ colour, finish }: { colour: ColourId; finish?: Finish }): Finish {
  return finish ?? DEFAULT_FINISHES[colour];
}
