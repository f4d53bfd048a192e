import type { ReactNode } from 'react';
import { eventTime } from '../../../../input/event-time';
import type { Seat } from '../../../../match/rules';
import { seatStyle } from '../../../../ui/PlayerName';
import { useKeyCap } from '../../../../ui/use-keys';
import { peopleOf, useControls } from '../../../../ui/use-players';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import type { Action } from '../../protocol';

/** Shows a seat's keys. They are also buttons for a finger. */
export function RaceButtons({ presenter, seat }: { presenter: VolleyPresenter; seat: Seat }): ReactNode {
  const { session, rules, press } = presenter;
  const keys = useControls(peopleOf(session))[session.seats.indexOf(seat)];
  const keyCap = useKeyCap();
  const actions: Action[] = rules.canDump ? ['dump', 'dash'] : ['dash'];
  return (
    <div className="race-keys" data-repeatable style={seatStyle(session.setup.seats[seat].colour)}>
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          className={keyCap(keys[action]).length > 1 ? `${action} long-key` : action}
          onPointerDown={(event) => press(seat, { action }, eventTime(event))}
          // A click with no pointer behind it comes from a keyboard or a screen reader.
          onClick={(event) => event.detail === 0 && press(seat, { action }, eventTime(event))}
        >
          <kbd>{keyCap(keys[action])}</kbd> {action.toUpperCase()}
        </button>
      ))}
    </div>
  );
}
