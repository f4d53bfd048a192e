import { byTurns } from './by-turns';
import { freeFaces } from './position';
import type { DiceRules } from './types';

export const classic: DiceRules = byTurns({ lids: 1, needed: freeFaces, lidDecides: false });
