/** The page's one clock, random source, sound output and match store. */

import { createSound, type Sound } from '../audio/sound';
import { GAMES } from '../games/definitions';
import type { Clock } from '../match/clock';
import type { Random } from '../physics/random';
import type { Services } from '../presentation/presenter';
import { openMatchStore, settings } from '../storage/browser';
import type { MatchStore } from '../storage/matches';
import { announce } from '../ui/Announcer';
import { wantsReducedMotion } from '../ui/use-settings';

export const clock: Clock = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
  nextFrame: (call) => void requestAnimationFrame(call),
};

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
