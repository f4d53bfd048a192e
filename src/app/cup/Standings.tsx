import { plural, t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import { isFinalNext } from '../../cup/cup';
import type { Cup, Entrant } from '../../cup/schema';
import { needOf, standingsOf } from '../../cup/standings';
import { PlayerName, SeatBadge, seatStyle } from '../../ui/PlayerName';
import { describeNeed } from './cup-text';

interface StandingsProps {
  cup: Cup;
  /** The ids of the people who are looking at this screen. */
  here?: readonly string[];
  presenceOf?(entrant: Entrant): 'ready' | 'away' | undefined;
}

/** Each row starts where it stood before the last game, and then moves to where it stands now. */
export function Standings({ cup, here = [], presenceOf }: StandingsProps): ReactNode {
  const games = cup.played.length;
  const [before, now] = [standingsOf(cup, Math.max(0, games - 1)), standingsOf(cup)];
  const most = Math.max(1, now[0].points);
  return (
    <ol className="standings" aria-label={t`Standings`}>
      {now.map(({ entrant, points, place }, row) => {
        const earlierRow = before.findIndex((each) => each.entrant === entrant);
        const earlier = before[earlierRow].points;
        const presence = presenceOf?.(entrant);
        const motion = { '--rows': earlierRow - row, '--was': earlier / most, '--is': points / most };
        const mood = games === 0 ? undefined : place === 1 ? 'glad' : earlierRow < row ? 'glum' : undefined;
        return (
          <li
            key={entrant.id}
            className={here.includes(entrant.id) ? 'mine' : undefined}
            style={{ ...seatStyle(entrant.colour), ...(motion as CSSProperties) }}
          >
            {games > 0 && <b className="place">{place}</b>}
            <SeatBadge colour={entrant.colour} bot={entrant.bot} mood={mood} />
            <span className="who">
              <PlayerName name={entrant.name} player={entrant.player} />
              {isFinalNext(cup) && <small>{describeNeed(needOf(cup, entrant.id))}</small>}
            </span>
            {presence && (
              <span className={`presence ${presence}`}>{presence === 'ready' ? t`Ready` : t`Away`}</span>
            )}
            {games > 0 && <span className="gained">+{points - earlier}</span>}
            <b className="points">
              <span aria-hidden="true">{points}</span>
              <span className="unseen">{plural(points, { one: '# point', other: '# points' })}</span>
            </b>
          </li>
        );
      })}
    </ol>
  );
}
