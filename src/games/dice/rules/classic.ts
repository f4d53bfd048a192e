import { byTurns } from './by-turns';
import { freeFaces } from './position';
import type { DiceRules } from './types';

export const classicRules: DiceRules = byTurns({ lids: 1, needed: freeFaces, lidDecides: false });
