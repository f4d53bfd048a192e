import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Seat } from '../../../match/rules';
import type { SeatSetup } from '../../../match/seat';
import { PlayerName } from '../../../ui/PlayerName';
import { describeDirection, describeOut, rangeKind } from '../model/card-text';
import { rangeOf } from '../rules/plays';
import type { DinoView, NumberRange, SeatView } from '../rules/types';
import { PlainCard } from './PlainCard';

/** Enough to see four of a kind coming. */
const PILE_SHOWN = 3;

function whatToPlay(range: NumberRange): ReactNode {
  const { min, max } = range;
  switch (rangeKind(range)) {
    case 'under':
      return (
        <Trans comment="Beside the pile, on a phone.">
          Play <b>{max} or under</b>
        </Trans>
      );
    case 'any':
      return (
        <Trans comment="Beside the pile, on a phone.">
          Play <b>any card</b>
        </Trans>
      );
    case 'exactly':
      return (
        <Trans comment="Beside the pile, on a phone.">
          Play <b>an 8</b>
        </Trans>
      );
    case 'higher':
      return (
        <Trans comment="Beside the pile, on a phone.">
          Play <b>{min} or higher</b>
        </Trans>
      );
  }
}

export function Pile({ view: { pile, deck, direction } }: { view: DinoView }): ReactNode {
  const first = Math.max(0, pile.length - PILE_SHOWN);
  return (
    <section className="plain-pile" aria-label={t`Pile`}>
      <div>
        {[...pile.entries()].slice(first).map(([depth, card]) => (
          <PlainCard key={depth} card={card} />
        ))}
      </div>
      <p>
        {whatToPlay(rangeOf(pile))}
        <small>
          {t({
            comment: 'How many cards each has.',
            message: `Pile ${{ pile: pile.length }} · Deck ${deck}`,
          })}{' '}
          · {describeDirection(direction)}
        </small>
      </p>
    </section>
  );
}

/** What lies in each of a seat's three places on the table: a face-up card, or else a back, or else nothing. */
export function TableCards({ cards: { up, down } }: { cards: SeatView }): ReactNode {
  return (
    <span className="plain-row">
      {[...up.entries()].map(
        ([place, card]) => (card || down[place]) && <PlainCard key={place} card={card} />,
      )}
    </span>
  );
}

interface OtherSeatsProps {
  seats: readonly SeatSetup[];
  view: DinoView;
  /** Absent for a spectator. */
  own?: Seat;
}

/** Everyone else, in clockwise order. */
export function OtherSeats({ seats, view, own = -1 }: OtherSeatsProps): ReactNode {
  const order = [...seats.keys()]
    .map((step) => (own + 1 + step) % seats.length)
    .filter((seat) => seat !== own);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a small window, and must do so by keyboard
    <ol className="card-seats" aria-label={t`Seats`} tabIndex={0}>
      {order.map((seat) => (
        <li key={seat} className={view.turn === seat ? 'active' : undefined}>
          <span>
            <PlayerName {...seats[seat]} />
            <small>
              {view.out.includes(seat)
                ? describeOut(view.out.indexOf(seat) + 1)
                : t({
                    comment: 'A number of cards.',
                    message: plural(
                      { count: view.seats[seat].handSize },
                      { one: `# in hand`, other: `# in hand` },
                    ),
                  })}
            </small>
          </span>
          <TableCards cards={view.seats[seat]} />
        </li>
      ))}
    </ol>
  );
}
