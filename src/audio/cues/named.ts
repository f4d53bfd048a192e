import { ALERT_CUES } from './alerts';
import { JINGLES } from './jingles';
import { OBJECT_CUES } from './objects';
import type { CueRecipe } from './recipe';

/** The cues that every game shares. */
export const CUES = { ...OBJECT_CUES, ...ALERT_CUES, ...JINGLES };

export type CueName = keyof typeof CUES;

export function recipeOf(cue: CueName | CueRecipe): CueRecipe {
  return typeof cue === 'string' ? CUES[cue] : cue;
}
