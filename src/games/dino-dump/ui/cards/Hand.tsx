import { t } from '@lingui/core/macro';
import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { cardName } from '../../model/card-text';
import type { HudState } from '../../model/dino-model';
import { hidesHands } from '../../model/dino-model';
import type { SelectableCard } from '../../model/selectable-cards';
import { CARD } from '../../presenter/measures';
import type { DinoPresenter } from '../../presenter/presenter';
import type { Projection } from '../../presenter/projection';
import type { CardSelection } from '../use-selection';
import { CardButton } from './CardButton';
import { faceStyle } from './CardPicture';
import { CARD_SHAPE, type HandBox, placeInHand, rowsFor } from './hand-layout';
import { type CardDrag, HANDOVER_HEIGHT } from './use-card-drag';
import type { CardKeys } from './use-card-keys';

interface HandProps {
  presenter: DinoPresenter;
  hud: HudState;
  selection: CardSelection;
  keys: CardKeys;
  drag: CardDrag;
  projection: Projection;
}

/** The front seat's hand. It is HTML, so it is sharp and quick at any quality. */
export function Hand({ presenter, hud, selection, keys, drag, projection }: HandProps): ReactNode {
  const element = useRef<HTMLFieldSetElement>(null);
  const [box, setBox] = useState<HandBox>({ width: 0, height: 0 });
  const { hand } = selection;
  const faceDown = hidesHands(hud);
  const mine = presenter.session.seats.includes(hud.front) && hud.view.loser === null;

  useLayoutEffect(() => {
    const measure = (): void => setBox((last) => element.current?.getBoundingClientRect() ?? last);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const corner = element.current?.getBoundingClientRect();
    if (!corner || box.height === 0) return;
    const cardWidth = box.height * CARD_SHAPE;
    presenter.setHandPlacement((index, count) => {
      const { left, top, degrees } = placeInHand(index, count, box);
      const centre = [corner.left + left + cardWidth / 2, corner.top + top + box.height / 2] as const;
      const [x, y, z] = projection.toTable(...centre, HANDOVER_HEIGHT + index * 0.02);
      return {
        x,
        y,
        z,
        yaw: (-degrees * Math.PI) / 180,
        scale: cardWidth / projection.unitAt([x, y, z]) / CARD.width,
      };
    });
  }, [presenter, projection, box]);

  function styleOf({ card, index }: SelectableCard): CSSProperties {
    const { left, top, degrees } = placeInHand(index, hand.length, box);
    const laterCopies = hand.slice(index + 1).filter((other) => other.card === card).length;
    const inAir = laterCopies < hud.arriving.filter((other) => other === card).length;
    return { left, top, rotate: `${degrees}deg`, visibility: inAir ? 'hidden' : undefined };
  }

  return (
    <fieldset
      ref={element}
      className={rowsFor(hand.length, box) > 1 ? 'dino-hand crowded' : 'dino-hand'}
      aria-label={
        mine
          ? t({ comment: 'A hand of cards.', message: `Your hand` })
          : t({ comment: 'A hand of cards.', message: `Hand` })
      }
    >
      {hand.map((item) =>
        mine && item.card ? (
          <CardButton
            key={item.key}
            {...{ item, selection, keys, drag }}
            choosing={hud.choosing}
            faceDown={faceDown}
            style={styleOf(item)}
          />
        ) : (
          <span
            key={item.key}
            className="dino-card dino-face"
            role="img"
            aria-label={item.card ? cardName(item.card) : t`Hidden card`}
            style={{ ...faceStyle(item.card), ...styleOf(item) }}
          />
        ),
      )}
    </fieldset>
  );
}
