import { GAMES } from '../games/definitions';
import { openMatchStore } from '../storage/browser';
import type { MatchStore } from '../storage/matches';

/** It is apart from `services.ts`, which has the sound, as a controller stores matches too. */
export const matches: MatchStore = openMatchStore(GAMES);
