import type { ReactNode } from 'react';
import { BOT_SPEEDS } from '../../../app/menus/SettingsDialog';
import { COLOURS } from '../../../match/colours';
import { settings } from '../../../storage/browser';
import { seatStyle } from '../../../ui/PlayerName';
import { useSettings } from '../../../ui/use-settings';
import type { Shown } from '../presenter/context';
import type { DicePresenter } from '../presenter/presenter';
import { onlyBotsLeft, throwOrSkip } from './use-dice-controls';

interface ActionsProps {
  presenter: DicePresenter;
  shown: Shown;
}

function Colours({ presenter, shown: { hand, view } }: ActionsProps): ReactNode {
  const owned = hand && !view.rollOff ? view.supplies[hand.seat] : [];
  if (owned.filter((count) => count > 0).length < 2) return null;
  return (
    <fieldset className="colours">
      <legend>
        Die colour <kbd>C</kbd>
      </legend>
      {presenter.session.setup.seats.map(
        ({ colour }, origin) =>
          owned[origin] > 0 && (
            <button
              key={colour}
              type="button"
              style={seatStyle(colour)}
              aria-label={`${COLOURS[colour].name}: ${owned[origin]}`}
              aria-pressed={hand?.colour === origin}
              onClick={() => presenter.hand.choose(origin)}
            >
              {`${COLOURS[colour].symbol}\ufe0e`} {owned[origin]}
            </button>
          ),
      )}
    </fieldset>
  );
}

function BotSpeed(): ReactNode {
  const { botSpeed } = useSettings();
  const [next] = BOT_SPEEDS.find(([speed]) => speed > botSpeed) ?? BOT_SPEEDS[0];
  return (
    <button type="button" className="quiet" onClick={() => settings.change({ botSpeed: next })}>
      Bot speed ×{botSpeed}
    </button>
  );
}

/** The buttons beside the table. */
export function Actions({ presenter, shown }: ActionsProps): ReactNode {
  const { session, realTime } = presenter;
  const hasBots = session.setup.seats.some((seat) => seat.bot);
  return (
    <div className="actions">
      {!realTime && <Colours presenter={presenter} shown={shown} />}
      {!realTime && hasBots && session.kind === 'local' && <BotSpeed />}
      {onlyBotsLeft(presenter, shown) ? (
        <button type="button" className="primary" onClick={() => throwOrSkip(presenter)}>
          Jump to the result <kbd>Space</kbd>
        </button>
      ) : (
        !realTime && (
          <button
            type="button"
            className={shown.hand ? 'primary' : undefined}
            onClick={() => throwOrSkip(presenter)}
          >
            {shown.hand ? 'Throw' : 'Skip'} <kbd>Space</kbd>
          </button>
        )
      )}
    </div>
  );
}
