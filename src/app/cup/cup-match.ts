/** Ties a match at this screen to the saved cup. */
import { t } from '@lingui/core/macro';
import { skipGame, withResult } from '../../cup/cup';
import type { Cup } from '../../cup/schema';
import { championOf } from '../../cup/standings';
import type { GameLogic } from '../../match/game';
import type { MatchRecord } from '../../match/record';
import type { MatchOptions } from '../match/show-match';
import { navigate } from '../navigation';
import { describePoints } from './cup-text';
import { noteCupWon } from './cups-won';
import { savedCup } from './saved-cup';

/** What a cup changes about one of its matches. */
export interface InCup extends Pick<MatchOptions, 'resultActions' | 'describePoints' | 'skip'> {
  /** The match is now saved under this key. */
  onSaved(key: string): void;
  onResult(logic: GameLogic, record: MatchRecord): void;
}

export function saveCup(cup: Cup): void {
  savedCup.change({ cup, match: null });
  noteCupWon(championOf(cup)?.player, cup.id);
}

/** For the match that is the saved cup's next game. */
export function inCup(): InCup | undefined {
  const { cup } = savedCup.store.getState();
  if (!cup) return undefined;
  let ownKey: string | undefined;
  const isOwn = (): boolean => {
    // Another tab may have started a new cup meanwhile.
    savedCup.reload();
    return savedCup.store.getState().match === ownKey;
  };
  const skip = (): void => {
    if (isOwn()) saveCup(skipGame(cup));
    navigate({ screen: 'cup' });
  };
  return {
    resultActions: [
      {
        get label() {
          return t`Standings`;
        },
        onEnter: true,
        run: () => navigate({ screen: 'cup' }),
      },
    ],
    describePoints: describePoints(cup),
    skip:
      cup.upcoming.length > 1
        ? {
            get label() {
              return t`Skip this game`;
            },
            run: skip,
          }
        : undefined,
    onSaved(match) {
      ownKey = match;
      savedCup.change({ match });
    },
    onResult(logic, record) {
      if (isOwn()) saveCup(withResult(cup, logic, record));
    },
  };
}
