import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../match/rules';
import { DieFace } from '../../../ui/DieFace';
import { FitText } from '../../../ui/FitText';
import { Icon } from '../../../ui/Icon';
import { PlayerName, SeatBadge, seatStyle } from '../../../ui/PlayerName';
import { moodAfter } from '../model/moods';
import { diceCount } from '../model/words';
import type { DicePresenter } from '../presenter/dice-presenter';
import { isOut, placedBy, supplyOf } from '../rules/position';

interface SeatPlateProps {
  presenter: DicePresenter;
  seat: Seat;
  /** Whether it is this seat's turn. */
  active?: boolean;
  locked?: boolean;
  /** A race to a signal is played from the face on the plate. */
  face?: number | null;
  children?: ReactNode;
}

function Supply({ count }: { count: number }): ReactNode {
  return (
    <>
      <b aria-hidden="true">{count}</b>
      <span className="unseen">{diceCount(count)}</span>
    </>
  );
}

/** A seat's name plate: who plays it, and how many dice it has. */
export function SeatPlate({
  presenter,
  seat,
  active = false,
  locked,
  face,
  children,
}: SeatPlateProps): ReactNode {
  const { session, rules } = presenter;
  const { view, seats } = useStore(presenter.hud);
  const supply = Math.max(0, supplyOf(view, seat) - (seats[seat].unpaid ?? 0));
  const { name, player, colour, bot } = session.setup.seats[seat];
  const mine = session.seats.includes(seat);
  const out = isOut(view, seat) && !view.winners?.includes(seat);
  const onLid = rules.lidCounts(view) ? placedBy(view, seat) : 0;
  const classes = Object.entries({ active, mine, out, locked }).flatMap(([each, on]) => (on ? [each] : []));

  return (
    <li className={['plate', ...classes].join(' ')} style={seatStyle(colour)} aria-current={active}>
      <span className="plate-face">
        {locked ? (
          <Icon name="lock" />
        ) : face ? (
          <DieFace face={face} colour={colour} />
        ) : (
          <SeatBadge colour={colour} bot={bot} mood={out ? 'glum' : moodAfter(seats[seat].note)} />
        )}
      </span>
      <span className="plate-name">
        <PlayerName name={name} player={player} />
        {mine && session.seats.length === 1 && (
          <span className="unseen">
            {' '}
            {t({ comment: "Read aloud after the player's own name", message: `(you)` })}{' '}
          </span>
        )}
        {/* The dice on the lid are counted only while they could decide the game. */}
        {onLid > 0 && (
          <small>
            {t({
              comment: "Small, on a name plate: how many of this player's dice are on the lid",
              message: `${{ count: onLid }} on the lid`,
            })}
          </small>
        )}
      </span>
      <span className="supply">
        {out ? (
          <b>
            <FitText>{t`Out`}</FitText>
          </b>
        ) : (
          <Supply count={supply} />
        )}
      </span>
      {children}
    </li>
  );
}
