import { byTurns } from './by-turns';
import { freeFaces } from './position';
import type { DiceRules } from './types';

export const tidyTrashRules: DiceRules = byTurns({
  lids: 1,
  needed: (state) => freeFaces(state).slice(0, 1),
  lidDecides: true,
});
