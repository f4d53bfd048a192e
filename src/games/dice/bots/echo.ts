/** A bot that presses as someone did in a round of their own. */
import type { Random } from '../../../physics/random';
import type { FirstPress } from '../rules/types';
import { honest, type Racer, rightAction } from './reactions';

const PRESS_CODES = { right: 'r', wrong: 'w', early: 'e', none: 'n' } as const;
const EARLY_BY_MS = 100;

/** The name of a bot that presses as someone did in a round, as in `echo:r720:w650:e:n`. */
export function echoName(presses: readonly FirstPress[]): string {
  return ['echo', ...presses.map(({ result, ms = '' }) => PRESS_CODES[result] + ms)].join(':');
}

/** Null if the bot is no echo. */
export function echoedPresses(name = ''): FirstPress[] | null {
  if (!/^echo(:([rw]\d{1,5}|[en]))+$/.test(name)) return null;
  const results = Object.keys(PRESS_CODES) as FirstPress['result'][];
  return name
    .split(':')
    .slice(1)
    .map((word) => ({
      result: results.find((result) => PRESS_CODES[result] === word[0]) ?? 'none',
      ms: word.length > 1 ? Number(word.slice(1)) : undefined,
    }));
}

export function echo(presses: FirstPress[], random: Random): Racer {
  return {
    ...honest(0, 0, random),
    onStart(observation) {
      const { result = 'none', ms = -EARLY_BY_MS } = presses[observation.volley - 1] ?? {};
      const action = rightAction({ ...observation, fits: observation.fits !== (result === 'wrong') });
      return result === 'none' ? [] : [{ action, afterMs: ms }];
    },
  };
}
