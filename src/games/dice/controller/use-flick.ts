import { type PointerEvent, useRef, useState } from 'react';
import { eventTime } from '../../../input/event-time';
import { type Drag, type DragPoint, startDrag } from '../../../input/flick';
import type { Flick } from '../../../physics/types';

/** So that a brisk flick of the thumb is a hard throw. */
const PIXELS_PER_DIE = 30;

type Handler = (event: PointerEvent<HTMLElement>) => void;

function pointOf(event: PointerEvent): DragPoint {
  return { x: event.clientX / PIXELS_PER_DIE, z: event.clientY / PIXELS_PER_DIE, at: eventTime(event) };
}

/**
 * Reads a flick, or a tap, on an element. Other fingers do nothing until the first has lifted.
 * `offset` is how far the finger has moved, as a CSS `translate`.
 */
export function useFlick(
  onRelease: (flick: Flick | undefined, event: PointerEvent) => void,
  { onGrab, onCancel }: { onGrab?(): void; onCancel?(): void } = {},
): {
  offset: string | undefined;
  handlers: Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel', Handler>;
} {
  const held = useRef<{ pointer: number; drag: Drag; x: number; y: number }>(undefined);
  const [offset, setOffset] = useState<string>();

  function drop(): void {
    held.current = undefined;
    setOffset(undefined);
  }

  return {
    offset,
    handlers: {
      onPointerDown(event) {
        const { pointerId: pointer, clientX: x, clientY: y } = event;
        if (
          event.button !== 0 ||
          (held.current && event.currentTarget.hasPointerCapture(held.current.pointer))
        )
          return;
        onGrab?.();
        event.currentTarget.setPointerCapture(pointer);
        held.current = { pointer, drag: startDrag(pointOf(event)), x, y };
      },
      onPointerMove(event) {
        if (held.current?.pointer !== event.pointerId) return;
        const { drag, x, y } = held.current;
        drag.move(pointOf(event));
        setOffset(`${event.clientX - x}px ${event.clientY - y}px`);
      },
      onPointerUp(event) {
        if (held.current?.pointer !== event.pointerId) return;
        onRelease(held.current.drag.release(eventTime(event)), event);
        drop();
      },
      onPointerCancel(event) {
        if (held.current?.pointer !== event.pointerId) return;
        onCancel?.();
        drop();
      },
    },
  };
}
