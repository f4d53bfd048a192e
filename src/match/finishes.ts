import type { ColourId } from './colours';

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

export type Finish = (typeof FINISHES)[number];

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
