/** Decides what a round with given throws counts as, before it starts. */
import type { MatchSetup } from '../../../../../match/record';
import { dailySeed, dateOf } from '../../../challenges/daily';
import { progressOf } from '../../../challenges/progress';
import { progress } from '../../../challenges/stored-progress';

/** A player's unfinished try at these throws goes on, so that a reload can't start it afresh. */
export function resumes({ seats, options }: MatchSetup, open: MatchSetup): boolean {
  return (
    options.seed !== undefined &&
    open.options.seed === options.seed &&
    open.seats[0].player === seats[0].player
  );
}

/** Throws that the player has seen are practice. Otherwise today's throws are the Daily, however they were come by. */
export function prepare(setup: MatchSetup): MatchSetup {
  const { seed } = setup.options;
  if (typeof seed !== 'number') return setup;
  progress.reload();
  const { seen = [] } = progressOf(progress.store.getState(), setup.seats[0].player);
  const today = dateOf(new Date());
  const practice = seen.includes(seed) || undefined;
  const daily = !practice && seed === dailySeed(today) ? today : undefined;
  return { ...setup, options: { ...setup.options, practice, daily } };
}
