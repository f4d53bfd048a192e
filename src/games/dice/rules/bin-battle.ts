import { byTurns } from './by-turns';
import { freeFaces } from './position';
import type { DiceRules } from './types';

export const binBattleRules: DiceRules = byTurns({ lids: 2, needed: freeFaces, lidDecides: true });
