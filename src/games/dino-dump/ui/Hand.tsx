import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Shown } from '../presenter/context';
import { CARD } from '../presenter/measures';
import type { DinoPresenter } from '../presenter/presenter';
import type { Lens } from '../presenter/projection';
import { nameOf } from '../rules/cards';
import { CardButton } from './CardButton';
import { faceStyle } from './CardPicture';
import { CARD_SHAPE, type HandBox, placeInHand, rowsFor } from './hand-layout';
import type { Slot } from './slots';
import type { CardKeys } from './use-card-keys';
import type { Choice } from './use-choice';

interface HandProps {
  presenter: DinoPresenter;
  shown: Shown;
  choice: Choice;
  keys: CardKeys;
  lens: Lens;
}

/** How far over the table the scene hands a card to the page. */
const TRAY_HEIGHT = 3;

/** The front seat's hand. The page draws it, so it is sharp and quick at any quality. */
export function Hand({ presenter, shown, choice, keys, lens }: HandProps): ReactNode {
  const element = useRef<HTMLFieldSetElement>(null);
  const [box, setBox] = useState<HandBox>({ width: 0, height: 0 });
  const { hand } = choice;
  const mine = presenter.session.seats.includes(shown.front) && shown.view.loser === null;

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
    presenter.setTray((index, count) => {
      const { left, top, degrees } = placeInHand(index, count, box);
      const centre = [corner.left + left + cardWidth / 2, corner.top + top + box.height / 2] as const;
      const [x, y, z] = lens.toTable(...centre, TRAY_HEIGHT + index * 0.02);
      return {
        x,
        y,
        z,
        yaw: (-degrees * Math.PI) / 180,
        scale: cardWidth / lens.unitAt([x, y, z]) / CARD.width,
      };
    });
  }, [presenter, lens, box]);

  function styleOf({ card, index }: Slot): CSSProperties {
    const { left, top, degrees } = placeInHand(index, hand.length, box);
    const laterCopies = hand.slice(index + 1).filter((other) => other.card === card).length;
    const inAir = laterCopies < shown.arriving.filter((other) => other === card).length;
    return { left, top, rotate: `${degrees}deg`, visibility: inAir ? 'hidden' : undefined };
  }

  return (
    <fieldset
      ref={element}
      className={rowsFor(hand.length, box) > 1 ? 'dino-hand crowded' : 'dino-hand'}
      aria-label={mine ? 'Your hand' : 'Hand'}
    >
      {hand.map((slot) =>
        mine && slot.card ? (
          <CardButton
            key={slot.key}
            {...{ slot, choice, keys }}
            choosing={shown.choosing}
            style={styleOf(slot)}
          />
        ) : (
          <span
            key={slot.key}
            className="dino-card dino-face"
            role="img"
            aria-label={slot.card ? nameOf(slot.card) : 'Hidden card'}
            style={{ ...faceStyle(slot.card), ...styleOf(slot) }}
          />
        ),
      )}
    </fieldset>
  );
}
