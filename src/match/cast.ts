/** The alley's animals. Each is a rival on the ladder, and lends its face and its limb to other seats. */
import type { ColourId } from './colours';

export const CAST = ['pigeon', 'dog', 'mouse', 'cat', 'crow', 'squirrel', 'fox', 'raccoon'] as const;

export type Character = (typeof CAST)[number];

/** No two seats share a colour, so no two share a face. Each stands out against its colour. */
const BY_COLOUR: Record<ColourId, Character> = {
  red: 'raccoon',
  blue: 'dog',
  yellow: 'crow',
  purple: 'cat',
  green: 'mouse',
  white: 'fox',
  orange: 'pigeon',
  pink: 'squirrel',
};

/** The character that a bot is named after, if it is. */
export function playedBy(bot: string | undefined): Character | undefined {
  return CAST.find((character) => character === bot);
}

export function characterOf({ colour, bot }: { colour: ColourId; bot?: string }): Character {
  return playedBy(bot) ?? BY_COLOUR[colour];
}
