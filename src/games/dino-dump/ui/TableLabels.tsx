import { plural, t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import { sentences } from '../../../i18n/format';
import { FitText } from '../../../ui/FitText';
import { cardName, pileAsks, rangeName } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import { CARD, DECK, MAT, MIDDLE_SCALE, PILE, PIT, type Spot, spotOf } from '../presenter/measures';
import { inRow } from '../presenter/poses';
import type { DinoPresenter } from '../presenter/presenter';
import type { Projection } from '../presenter/projection';
import { isSeeThrough, numberOf, PACK } from '../rules/cards';
import { BURNING_COUNT, rangeOf, streakOf } from '../rules/plays';
import type { DinoView } from '../rules/types';
import { CardButton } from './cards/CardButton';
import { type CardDrag, PILE_ID } from './cards/use-card-drag';
import type { CardKeys } from './cards/use-card-keys';
import { NamePlate } from './NamePlate';
import type { CardSelection } from './use-selection';

interface TableLabelsProps {
  presenter: DinoPresenter;
  hud: HudState;
  selection: CardSelection;
  keys: CardKeys;
  drag: CardDrag;
  projection: Projection;
}

const UNDER_MIDDLE = 2.4;

function pinned(projection: Projection, { x, z }: Spot, nearer: number): CSSProperties {
  const { x: left, y: top } = projection.toScreen([x, 0, z + nearer]);
  return { left, top };
}

/** The screen rectangle that covers something lying flat on the table. */
function around(
  projection: Projection,
  { x, y = 0, z }: Spot & { y?: number },
  width: number,
  depth: number,
): CSSProperties {
  const [top, bottom] = [-1, 1].map((side) => projection.toScreen([x, y, z + (side * depth) / 2]).y);
  const across = projection.unitAt([x, y, z + depth / 4]) * width;
  return { left: projection.toScreen([x, y, z]).x - across / 2, top, width: across, height: bottom - top };
}

function pileNote({ pile }: DinoView): string {
  const [top, count] = [pile.at(-1), pile.length];
  if (!top) return t({ comment: 'A small tag under the pile.', message: `Empty pile` });
  if (streakOf(pile) === BURNING_COUNT - 1)
    return t({
      comment: 'A small tag under the pile. One more card with this number burns the pile.',
      message: `One more ${{ number: numberOf(top) ?? 0 }} burns it`,
    });
  return isSeeThrough(top)
    ? t({
        comment: 'A small tag under the pile. Its top card is see-through.',
        message: plural(count, { one: `# card, see-through`, other: `# cards, see-through` }),
      })
    : plural(count, { one: '# card', other: '# cards' });
}

/** What sits on the 3D table: the names, the counts, what the pile asks for, and buttons over the cards. */
export function TableLabels({
  presenter,
  hud,
  selection,
  keys,
  drag,
  projection,
}: TableLabelsProps): ReactNode {
  const { view, front, choosing } = hud;
  const { seats } = presenter.session.setup;
  const spot = (seat: number): Spot => spotOf(seat, front, seats.length);
  const top = view.pile.at(-1);
  const dealt = view.seats[0].down.length > 0;
  const unit = { '--unit': `${projection.unitAt([0, 0, 0])}px` } as CSSProperties;
  return (
    <div className="dino-labels" style={unit}>
      {seats.map(
        ({ colour }, seat) =>
          seat !== front && (
            <NamePlate
              key={colour}
              {...{ presenter, hud, seat }}
              style={pinned(projection, spot(seat), -MAT.depth / 2)}
            />
          ),
      )}
      <p className="dino-tag" style={pinned(projection, DECK, UNDER_MIDDLE)}>
        <FitText>
          {t({ comment: 'A small tag, before the number of cards left to draw.', message: `Deck` })}
        </FitText>{' '}
        <b>{dealt ? view.deck : PACK.length}</b>
      </p>
      <p className="dino-tag" style={pinned(projection, PIT, UNDER_MIDDLE)}>
        <FitText>
          {t({
            comment: 'A small tag, before the number of cards that are out of the game.',
            message: `Burned`,
          })}
        </FitText>{' '}
        <b>{view.burned.length}</b>
      </p>
      {view.turn !== null && (
        <p className="dino-tag dino-ask" style={pinned(projection, PILE, UNDER_MIDDLE)}>
          <span className="unseen">
            {sentences(
              top &&
                t({
                  comment: "For a screen reader. {card} is like 'red 7'.",
                  message: `On the pile: ${{ card: cardName(top) }}.`,
                }),
              pileAsks(rangeOf(view.pile)),
            )}
          </span>
          <strong aria-hidden="true">{rangeName(rangeOf(view.pile))}</strong> <small>{pileNote(view)}</small>
        </p>
      )}
      {choosing && !selection.swapping && (
        // Clicking the pile does the same as the main button, so it needs no Tab stop.
        <button
          type="button"
          id={PILE_ID}
          className={drag.dragged ? 'dino-pile awaits-drop' : 'dino-pile'}
          data-target={drag.dragged?.target === PILE_ID || undefined}
          tabIndex={-1}
          aria-label={t`The pile`}
          style={around(projection, PILE, CARD.width * 2.3, CARD.height * MIDDLE_SCALE)}
          onClick={() => (selection.mustPickUp ? selection.pickUp() : selection.play(selection.chosen))}
        />
      )}
      {selection.table.map((item) => (
        <CardButton
          key={item.key}
          {...{ item, selection, keys, drag, choosing }}
          style={around(
            projection,
            inRow(spot(front), item.index, item.place === 'up'),
            CARD.width,
            CARD.height,
          )}
        />
      ))}
    </div>
  );
}
