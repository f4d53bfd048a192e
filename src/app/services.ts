/** The page's one clock, random source, sound output and match store. */

import { createSound, type Sound } from '../audio/sound';
import { GAMES } from '../games/definitions';
import type { Random } from '../physics/random';
import type { Services } from '../presentation/presenter';
import { openMatchStore, settings } from '../storage/browser';
import type { MatchStore } from '../storage/matches';
import { announce } from '../ui/Announcer';
import { wantsReducedMotion } from '../ui/use-settings';
import { clock } from './clock';

export { clock };

/** Nothing that a player sees or does lets them work out the next number. */
export const random: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

export const matches: MatchStore = openMatchStore(GAMES);

export const sound: Sound = createSound();

export const services: Services = {
  clock,
  random,
  sound,
  announce,
  preferences() {
    const now = settings.store.getState();
    return { botSpeed: now.botSpeed, reducedMotion: wantsReducedMotion(now) };
  },
};
