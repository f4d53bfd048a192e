import { plural } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Cup } from '../../cup/schema';
import { standingsOf } from '../../cup/standings';
import type { Seat } from '../../match/rules';
import { Icon } from '../../ui/Icon';
import { placeName } from '../../ui/place';
import type { ScoreProps } from '../match/ResultPanel';

interface OwnStandingProps extends Pick<ScoreProps, 'score'> {
  cup: Cup | null;
  seat: Seat;
}

/** Where the phone's player stood before this match: in the cup, or else by the evening's wins. */
export function OwnStanding({ cup, seat, score }: OwnStandingProps): ReactNode {
  const wins = useStore(score, (all) => all[seat]);
  const standing = cup?.played.length ? standingsOf(cup).find((each) => each.seat === seat) : undefined;
  if (cup ? !standing : !wins) return null;
  return (
    <b className="own-standing">
      <Icon name="cup" />
      {standing
        ? `${placeName(standing.place)} · ${plural({ points: standing.points }, { one: '# point', other: '# points' })}`
        : plural(wins, { one: '# win', other: '# wins' })}
    </b>
  );
}
