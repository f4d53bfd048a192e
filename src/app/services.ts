/** The page's one clock, random source and sound output. */

import { createSound, type Sound } from '../audio/sound';
import type { Random } from '../physics/random';
import type { Services } from '../presentation/presenter';
import { settings } from '../storage/browser';
import { announce } from '../ui/Announcer';
import { wantsReducedMotion } from '../ui/use-settings';
import { clock } from './clock';

export { clock };

/** Nothing that a player sees or does lets them work out the next number. */
export const random: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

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
