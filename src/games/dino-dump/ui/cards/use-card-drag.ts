/** Dragging cards to the pile, or in a swap onto each other, by mouse or by finger. */
import { type PointerEvent as ReactPointerEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { SelectableCard } from '../../model/selectable-cards';
import { CARD } from '../../presenter/measures';
import type { Placement } from '../../presenter/poses';
import type { Projection } from '../../presenter/projection';
import type { CardSelection } from '../use-selection';
import { elementIdOf } from './use-card-keys';

export const PILE_ID = 'dino-pile';
/** A press that moves less than this many pixels is a click. */
const DRAG_PIXELS = 10;
const PILE_MARGIN_PIXELS = 64;
/** The height above the table at which a card passes between the 3D scene and the HUD. */
export const HANDOVER_HEIGHT = 3;

export interface DraggedCards {
  items: SelectableCard[];
  x: number;
  y: number;
  /** The id of the element on which letting go would drop them. */
  target: string | undefined;
}

export interface CardDrag {
  dragged: DraggedCards | null;
  onPointerDown(event: ReactPointerEvent, item: SelectableCard): void;
  /** Whether the last press was a drag, so that the click which ends it must do nothing. */
  wasDrag(): boolean;
}

interface Press {
  pointerId: number;
  item: SelectableCard;
  x: number;
  y: number;
}

/** `extra` makes the target larger by so many pixels on each side. */
function covers(id: string, x: number, y: number, extra: number): boolean {
  const box = document.getElementById(id)?.getBoundingClientRect();
  if (!box) return false;
  return x > box.left - extra && x < box.right + extra && y > box.top - extra && y < box.bottom + extra;
}

export function useCardDrag(selection: CardSelection, choosing: boolean, projection: Projection): CardDrag {
  const [dragged, setDragged] = useState<DraggedCards | null>(null);
  const press = useRef<Press | null>(null);
  const moved = useRef(false);
  const { chosen, swapping } = selection;

  /** In a hand the later cards lie on top, so they are tried first. */
  const partnersOf = ({ place }: SelectableCard): SelectableCard[] =>
    (place === 'hand' ? selection.table : selection.hand).toReversed();

  function draggedTo({ item }: Press, x: number, y: number): DraggedCards {
    const items = !swapping && chosen.some(({ key }) => key === item.key) ? chosen : [item];
    const target = swapping
      ? partnersOf(item)
          .map(elementIdOf)
          .find((id) => covers(id, x, y, 0))
      : [PILE_ID].find((id) => covers(id, x, y, PILE_MARGIN_PIXELS));
    return { items, x, y, target };
  }

  function placementAt(x: number, y: number): Placement {
    const point = projection.toTable(x, y, HANDOVER_HEIGHT);
    const width = document.querySelector<HTMLElement>('.dino-dragged .dino-face')?.offsetWidth ?? 0;
    return {
      x: point[0],
      y: point[1],
      z: point[2],
      yaw: 0,
      scale: width / projection.unitAt(point) / CARD.width || 1,
    };
  }

  function drop({ items, x, y, target }: DraggedCards): void {
    const partner = partnersOf(items[0]).find((other) => elementIdOf(other) === target);
    if (partner) selection.swapPair(items[0], partner);
    else if (target) selection.play(items, placementAt(x, y));
  }

  const onPointer = useEffectEvent(({ type, pointerId, clientX, clientY }: PointerEvent) => {
    const held = press.current;
    if (held?.pointerId !== pointerId) return;
    moved.current ||= Math.hypot(clientX - held.x, clientY - held.y) > DRAG_PIXELS;
    const now =
      moved.current && !document.querySelector('dialog[open]') ? draggedTo(held, clientX, clientY) : null;
    if (type === 'pointerup' && now) drop(now);
    if (type !== 'pointermove') press.current = null;
    setDragged(press.current && now);
  });

  useEffect(() => {
    if (!choosing) return;
    const listening = new AbortController();
    const { signal } = listening;
    const cancel = (): void => {
      press.current = null;
      setDragged(null);
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      window.addEventListener(type, (event) => onPointer(event), { signal });
    window.addEventListener('blur', cancel, { signal });
    return () => {
      listening.abort();
      cancel();
    };
  }, [choosing]);

  return {
    dragged,
    onPointerDown({ button, isPrimary, pointerId, clientX, clientY }, item) {
      if (button !== 0 || !isPrimary) return;
      moved.current = false;
      if (choosing) press.current = { pointerId, item, x: clientX, y: clientY };
    },
    wasDrag: () => moved.current,
  };
}
