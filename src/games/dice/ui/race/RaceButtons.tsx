import type { ReactNode } from 'react';
import { eventTime } from '../../../../input/event-time';
import type { Seat } from '../../../../match/rules';
import { FitText } from '../../../../ui/FitText';
import { useKeyCap } from '../../../../ui/use-keys';
import { actionName } from '../../model/words';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import type { Action } from '../../protocol';
import { ActionPicture } from '../ActionPicture';
import { useActionKeys } from './use-action-keys';

/** Shows a seat's keys, with the bin on the left and the lid on the right. They are also buttons for a finger. */
export function RaceButtons({ presenter, seat }: { presenter: VolleyPresenter; seat: Seat }): ReactNode {
  const { session, rules, press } = presenter;
  const keys = useActionKeys(session)[session.seats.indexOf(seat)];
  const keyCap = useKeyCap();
  const actions: Action[] = rules.canDump ? ['dump', 'dash'] : ['dash'];
  return (
    <div className="race-keys" data-repeatable>
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          className={action}
          onPointerDown={(event) => press(seat, { action }, eventTime(event))}
          // A click with no pointer behind it comes from a keyboard or a screen reader.
          onClick={(event) => event.detail === 0 && press(seat, { action }, eventTime(event))}
        >
          <ActionPicture action={action} />
          <FitText>{actionName(action)}</FitText> <kbd>{keyCap(keys[action][0])}</kbd>
        </button>
      ))}
    </div>
  );
}
