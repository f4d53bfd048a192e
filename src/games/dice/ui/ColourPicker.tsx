import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { labelled } from '../../../i18n/format';
import { translate } from '../../../i18n/translate';
import { COLOURS } from '../../../match/colours';
import type { SeatSetup } from '../../../match/seat';
import { seatStyle } from '../../../ui/PlayerName';
import type { DiceModel } from '../model/dice-model';
import type { DieColour } from '../rules/types';
import './colour-picker.css';

interface ColourPickerProps {
  hud: DiceModel['hud'];
  seats: readonly SeatSetup[];
  onChoose(colour: DieColour): void;
  /** Goes before the buttons. */
  children?: ReactNode;
}

/** Which of its dice a seat throws. It shows once a set has brought the seat dice of another colour. */
export function ColourPicker({ hud, seats, onChoose, children }: ColourPickerProps): ReactNode {
  const { hand, view } = useStore(hud);
  const owned = hand && !view.rollOff ? view.supplies[hand.seat] : [];
  if (owned.filter((count) => count > 0).length < 2) return null;
  return (
    <fieldset className="colours">
      <legend className="unseen">{t`Die colour`}</legend>
      {children}
      {seats.map(
        ({ colour }, origin) =>
          owned[origin] > 0 && (
            <button
              key={colour}
              type="button"
              style={seatStyle(colour)}
              aria-label={labelled(translate(COLOURS[colour].name), owned[origin])}
              aria-pressed={hand?.colour === origin}
              onClick={() => onChoose(origin)}
            >
              {`${COLOURS[colour].symbol}\ufe0e`} {owned[origin]}
            </button>
          ),
      )}
    </fieldset>
  );
}
