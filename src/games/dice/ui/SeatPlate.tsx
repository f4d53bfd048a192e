import type { PointerEvent, ReactNode } from 'react';
import type { Action } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import { countOf } from '../../../presentation/names';
import { DieFace } from '../../../ui/DieFace';
import { Icon } from '../../../ui/Icon';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import { useKeyCap } from '../../../ui/use-keys';
import { useSettings } from '../../../ui/use-settings';
import type { Shown } from '../presenter/context';
import type { DicePresenter } from '../presenter/presenter';
import { isOut, placedBy, supplyOf } from '../rules/position';

interface SeatPlateProps {
  presenter: DicePresenter;
  shown: Shown;
  seat: Seat;
}

/** The seat's keys, which are also buttons for a finger. */
function RaceKeys({ presenter: { session, rules }, seat }: Omit<SeatPlateProps, 'shown'>): ReactNode {
  const keys = useSettings().controls[session.seats.indexOf(seat)];
  const keyCap = useKeyCap();
  const actions: Action[] = rules.canDump ? ['dump', 'dash'] : ['dash'];
  const press = (action: Action, { timeStamp }: Pick<PointerEvent, 'timeStamp'>): void =>
    session.send({ type: 'press', seat, action, at: timeStamp });
  return (
    <div className="race-keys">
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          className={action}
          onPointerDown={(event) => press(action, event)}
          // A click with no pointer behind it comes from a keyboard or a screen reader.
          onClick={(event) => event.detail === 0 && press(action, event)}
        >
          <kbd>{keyCap(keys[action])}</kbd> {action.toUpperCase()}
        </button>
      ))}
    </div>
  );
}

export function SeatPlate({ presenter, shown, seat }: SeatPlateProps): ReactNode {
  const { session, rules, realTime } = presenter;
  const { view, throwers } = shown;
  const { face, note, locked } = shown.seats[seat];
  const setup = session.setup.seats[seat];
  const mine = session.seats.includes(seat);
  const wins = view.winners?.includes(seat);
  const out = isOut(view, seat) && !wins;
  const facts = [
    rules.lidCounts(view) && `${placedBy(view, seat)} on the lid`,
    view.sets[seat] > 0 && countOf(view.sets[seat], 'set'),
  ].filter(Boolean);
  const states = { active: !realTime && throwers.includes(seat), mine, out, locked, wins };
  const classes = Object.entries(states).flatMap(([name, on]) => (on ? [name] : []));
  return (
    <li
      className={['plate', ...classes].join(' ')}
      style={seatStyle(setup.colour)}
      aria-current={states.active}
    >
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
            <b>{out ? 'Out' : supplyOf(view, seat)}</b>{' '}
            {!out && (supplyOf(view, seat) === 1 ? 'die' : 'dice')}
          </span>
          <small>{facts.join(' · ')}</small>
        </div>
      </div>
      {note && !view.winners && <span className={`note ${note.tone}`}>{note.text}</span>}
      {realTime && mine && !view.winners && <RaceKeys presenter={presenter} seat={seat} />}
    </li>
  );
}
