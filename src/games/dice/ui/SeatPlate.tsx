import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../match/rules';
import { countOf } from '../../../presentation/names';
import { DieFace } from '../../../ui/DieFace';
import { Icon } from '../../../ui/Icon';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import { notesOf } from '../model/notes';
import type { DicePresenter } from '../presenter/dice-presenter';
import { isOut, placedBy, supplyOf } from '../rules/position';

interface SeatPlateProps {
  presenter: DicePresenter;
  seat: Seat;
  /** Whether it is this seat's turn. */
  active?: boolean;
  locked?: boolean;
  children?: ReactNode;
}

/** A seat's name plate: who plays it, how many dice it has, and what happened to its last die. */
export function SeatPlate({ presenter, seat, active = false, locked, children }: SeatPlateProps): ReactNode {
  const { session, rules } = presenter;
  const { view, seats } = useStore(presenter.hud);
  const { face, unpaid = 0 } = seats[seat];
  const supply = Math.max(0, supplyOf(view, seat) - unpaid);
  const notes = notesOf(seats[seat], presenter.names);
  const setup = session.setup.seats[seat];
  const mine = session.seats.includes(seat);
  const wins = view.winners?.includes(seat);
  const out = isOut(view, seat) && !wins;
  const facts = [
    rules.lidCounts(view) && `${placedBy(view, seat)} on the lid`,
    view.sets[seat] > 0 && countOf(view.sets[seat], 'set'),
  ].filter(Boolean);
  const classes = Object.entries({ active, mine, out, locked, wins }).flatMap(([name, on]) =>
    on ? [name] : [],
  );

  return (
    <li className={['plate', ...classes].join(' ')} style={seatStyle(setup.colour)} aria-current={active}>
      <div className="plate-name">
        <PlayerName {...setup} />
        {setup.bot ? (
          <small>bot</small>
        ) : (
          mine && session.seats.length === 1 && <small className="you">you</small>
        )}
      </div>
      <div className="plate-body">
        <div className="plate-face">
          {face === null ? <span className="no-face" /> : <DieFace face={face} colour={setup.colour} />}
          {locked && <Icon name="lock" />}
        </div>
        <div className="plate-count">
          <span className="supply">
            <b>{out ? 'Out' : supply}</b> {!out && (supply === 1 ? 'die' : 'dice')}
          </span>
          <small>{facts.join(' · ')}</small>
        </div>
      </div>
      <div className="plate-note">
        {notes.map(({ short, tone }) => (
          <span key={short} className={`note ${tone}`}>
            {short}
          </span>
        ))}
      </div>
      {children}
    </li>
  );
}
