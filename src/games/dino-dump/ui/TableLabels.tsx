import type { CSSProperties, ReactNode } from 'react';
import { countOf } from '../../../presentation/names';
import type { Shown } from '../presenter/context';
import { CARD, DECK, MAT, MIDDLE_SCALE, PILE, PIT, type Spot, spotOf } from '../presenter/measures';
import { inRow } from '../presenter/poses';
import type { DinoPresenter } from '../presenter/presenter';
import type { Lens } from '../presenter/projection';
import { isSeeThrough, nameOf, numberOf, PACK } from '../rules/cards';
import { askOf, BURNING_COUNT, describeAsk, streakOf } from '../rules/plays';
import type { DinoView } from '../rules/types';
import { CardButton } from './CardButton';
import { Plate } from './Plate';
import type { CardKeys } from './use-card-keys';
import type { Choice } from './use-choice';

interface TableLabelsProps {
  presenter: DinoPresenter;
  shown: Shown;
  choice: Choice;
  keys: CardKeys;
  lens: Lens;
}

const UNDER_MIDDLE = 2.4;

function pinned(lens: Lens, { x, z }: Spot, nearer: number): CSSProperties {
  const { x: left, y: top } = lens.toScreen([x, 0, z + nearer]);
  return { left, top };
}

/** The box on the screen round something that lies flat. */
function around(
  lens: Lens,
  { x, y = 0, z }: Spot & { y?: number },
  width: number,
  depth: number,
): CSSProperties {
  const [top, bottom] = [-1, 1].map((side) => lens.toScreen([x, y, z + (side * depth) / 2]).y);
  const across = lens.unitAt([x, y, z + depth / 4]) * width;
  return { left: lens.toScreen([x, y, z]).x - across / 2, top, width: across, height: bottom - top };
}

function pileNote({ pile }: DinoView): string {
  const top = pile.at(-1);
  if (!top) return 'Empty pile';
  if (streakOf(pile) === BURNING_COUNT - 1) return `One more ${numberOf(top)} burns it`;
  return `${countOf(pile.length, 'card')}${isSeeThrough(top) ? ', see-through' : ''}`;
}

/** What sits on the 3D table: the names, the counts, what the pile asks for, and buttons over the cards. */
export function TableLabels({ presenter, shown, choice, keys, lens }: TableLabelsProps): ReactNode {
  const { view, front, choosing } = shown;
  const { seats } = presenter.session.setup;
  const spot = (seat: number): Spot => spotOf(seat, front, seats.length);
  const top = view.pile.at(-1);
  const dealt = view.seats[0].down.length > 0;
  const unit = { '--unit': `${lens.unitAt([0, 0, 0])}px` } as CSSProperties;
  return (
    <div className="dino-labels" style={unit}>
      {seats.map(
        ({ colour }, seat) =>
          seat !== front && (
            <Plate
              key={colour}
              {...{ presenter, shown, seat }}
              style={pinned(lens, spot(seat), -MAT.depth / 2)}
            />
          ),
      )}
      <p className="dino-tag" style={pinned(lens, DECK, UNDER_MIDDLE)}>
        Deck <b>{dealt ? view.deck : PACK.length}</b>
      </p>
      <p className="dino-tag" style={pinned(lens, PIT, UNDER_MIDDLE)}>
        Burned <b>{view.burned.length}</b>
      </p>
      {view.turn !== null && (
        <p className="dino-tag dino-ask" style={pinned(lens, PILE, UNDER_MIDDLE)}>
          <span className="unseen">{top && `On the pile: ${nameOf(top)}. `}It asks for </span>
          <strong>{describeAsk(askOf(view.pile))}</strong> <small>{pileNote(view)}</small>
        </p>
      )}
      {choosing && !choice.swapping && (
        // The pile repeats the main button for a pointer, so Tab passes it by.
        <button
          type="button"
          className="dino-pile"
          tabIndex={-1}
          aria-label="The pile"
          style={around(lens, PILE, CARD.width * 2.3, CARD.height * MIDDLE_SCALE)}
          onClick={() => (choice.mustPickUp ? choice.pickUp() : choice.play(choice.chosen))}
        />
      )}
      {choice.table.map((slot) => (
        <CardButton
          key={slot.key}
          {...{ slot, choice, keys, choosing }}
          style={around(lens, inRow(spot(front), slot.index, slot.place === 'up'), CARD.width, CARD.height)}
        />
      ))}
    </div>
  );
}
