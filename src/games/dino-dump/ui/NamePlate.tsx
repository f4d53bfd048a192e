import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import { formatList, sentences } from '../../../i18n/format';
import type { Seat } from '../../../match/rules';
import { shownName } from '../../../presentation/names';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import { placeName } from '../../../ui/place';
import { cardName, describeOut } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import type { DinoPresenter } from '../presenter/presenter';
import { present } from '../rules/cards';
import { seatsToMove } from '../rules/plays';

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
  const faceUp = formatList(present(up).map(cardName), 'unit');
  const cards = sentences(
    t`Cards in hand: ${handSize}.`,
    faceUp
      ? t({
          comment: "For a screen reader. {faceUp} is like 'red 7, blue 2'.",
          message: `Face up: ${faceUp}.`,
        })
      : t`Face up: none.`,
    t({
      comment: 'For a screen reader: a number of cards.',
      message: `Face down: ${{ count: down.filter(Boolean).length }}.`,
    }),
  );
  return (
    <div className="dino-plate" style={{ ...seatStyle(setup.colour), ...style }} aria-current={active}>
      <PlayerName {...setup} />
      {setup.bot && <small>{t`bot`}</small>}
      {place > 0 ? (
        <b className={place === 1 ? 'dino-place first' : 'dino-place'}>
          <span className="unseen">{describeOut(place)}</span>
          <span aria-hidden="true">{placeName(place)}</span>
        </b>
      ) : (
        <b className="dino-count" title={t`Cards in hand`}>
          <span aria-hidden="true">{handSize}</span>
          <span className="unseen">{cards}</span>
        </b>
      )}
      {session.seats.length === 0 && seat !== front && (
        <button
          type="button"
          aria-label={t`Watch from ${{ name: shownName(setup.name) }}'s seat`}
          onClick={() => presenter.sitAt(seat)}
        />
      )}
    </div>
  );
}
