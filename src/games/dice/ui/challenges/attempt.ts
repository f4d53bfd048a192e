import type { SeatSetup } from '../../../../match/seat';
import type { Session } from '../../../../match/session';
import type { AppLinks, ChallengeResult } from '../../../../ui/game-screen';
import { cleanTimesOf } from '../../challenges/bests';
import { withRecentTimes } from '../../challenges/ghost';
import type { PlayerProgress } from '../../challenges/progress';
import { progressOf, withProgress } from '../../challenges/progress';
import { progress } from '../../challenges/stored-progress';
import type { VolleyTypes } from '../../protocol';

/** A match in which one person, in the first seat, plays against bots. */
export interface Attempt {
  session: Session<VolleyTypes>;
  person: SeatSetup & { player: string };
  links: AppLinks;
}

/** Returns the player's progress before and after. A scramble's times feed the ghost, unless one key made them easier. */
export function updateProgress(
  { session, person }: Attempt,
  change: (own: PlayerProgress) => PlayerProgress,
): [PlayerProgress, PlayerProgress] {
  progress.reload();
  const before = progressOf(progress.store.getState(), person.player);
  const feedsGhost = session.options.style === 'scramble' && !person.oneKey;
  const after = withRecentTimes(change(before), feedsGhost ? cleanTimesOf(movesOf(session), 0) : []);
  progress.change((all) => withProgress(all, person.player, after));
  return [before, after];
}

export const movesOf = (session: Session<VolleyTypes>): VolleyTypes['move'][] =>
  session.record()?.moves ?? [];

/** A result is kept while it is on screen, and the language may change meanwhile. So it is worded when it is read. */
export function wordedOnRead(describe: () => ChallengeResult): ChallengeResult {
  return {
    get headline() {
      return describe().headline;
    },
    get note() {
      return describe().note;
    },
    get lesson() {
      return describe().lesson;
    },
    get details() {
      return describe().details;
    },
    get actions() {
      return describe().actions;
    },
  };
}
