import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../../match/rules';
import { shortName } from '../../../presentation/names';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import type { HudState } from '../model/dino-model';
import type { DinoPresenter } from '../presenter/presenter';
import { nameOf, present } from '../rules/cards';
import { seatsToMove } from '../rules/plays';
import { ordinal } from '../text';

interface NamePlateProps {
  presenter: DinoPresenter;
  hud: HudState;
  seat: Seat;
  style?: CSSProperties;
}

/** A seat's name and the size of its hand. Screen readers also get its cards on the table. */
export function NamePlate({ presenter, hud: { view, front }, seat, style }: NamePlateProps): ReactNode {
  const { session } = presenter;
  const setup = session.setup.seats[seat];
  const { handSize, up, down } = view.seats[seat];
  const place = view.out.indexOf(seat) + 1;
  const active = place === 0 && seatsToMove(view).includes(seat);
  const faceUp = present(up).map(nameOf).join(', ') || 'none';
  return (
    <div className="dino-plate" style={{ ...seatStyle(setup.colour), ...style }} aria-current={active}>
      <PlayerName {...setup} />
      {setup.bot && <small>bot</small>}
      {place > 0 ? (
        <b className={place === 1 ? 'dino-place first' : 'dino-place'}>
          <span className="unseen">Out </span>
          {ordinal(place)}
        </b>
      ) : (
        <b className="dino-count" title="Cards in hand">
          {handSize}
          <span className="unseen">{` in hand. Face up: ${faceUp}. Face down: ${down.filter(Boolean).length}.`}</span>
        </b>
      )}
      {session.seats.length === 0 && seat !== front && (
        <button
          type="button"
          aria-label={`Watch from ${shortName(setup.name)}'s seat`}
          onClick={() => presenter.sitAt(seat)}
        />
      )}
    </div>
  );
}
