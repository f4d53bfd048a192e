import { useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent } from 'react';
import { Plane, type Ray, Raycaster, Vector2, Vector3 } from 'three';
import { watchForDoublePress } from '../../input/double-press';
import { eventTime } from '../../input/event-time';

export interface TablePointer {
  /** When the event happened. */
  at: number;
  /** For its place on the screen, its kind and the keys held with it. */
  event: PointerEvent;
  /** From the camera through the pointer. */
  ray(): Ray;
  /** Where the pointer's ray meets a level plane at this height. */
  over(height: number): { x: number; z: number };
}

export interface PointerDrag {
  onMove(pointer: TablePointer): void;
  onUp(pointer: TablePointer): void;
  /** The system took the pointer away, as for a phone call or an edge swipe. */
  onCancel?(): void;
}

export interface PressContext {
  /** Whether another finger is dragging something. */
  othersDrag: boolean;
  /** Whether this is the second half of a double click or a double tap. */
  isDouble: boolean;
}

export interface PointerHandlers {
  /** Returns handlers for the rest of this press if it starts a drag. */
  onDown(pointer: TablePointer, context: PressContext): PointerDrag | undefined;
  /** The pointer has moved with no button down. */
  onHover?(pointer: TablePointer): void;
}

/** Follows a mouse, a pen, and every finger on the canvas, in world coordinates. */
export function useTablePointer(handlers: PointerHandlers): void {
  const canvas = useThree((state) => state.gl.domElement);
  const camera = useThree((state) => state.camera);
  const onDown = useEffectEvent(handlers.onDown);
  const onHover = useEffectEvent((pointer: TablePointer) => handlers.onHover?.(pointer));

  useEffect(() => {
    const listening = new AbortController();
    const raycaster = new Raycaster();
    const isDoublePress = watchForDoublePress();
    const drags = new Map<number, PointerDrag>();

    function read(event: PointerEvent): TablePointer {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const screen = new Vector2(
        (2 * (event.clientX - left)) / width - 1,
        1 - (2 * (event.clientY - top)) / height,
      );
      return {
        at: eventTime(event),
        event,
        ray() {
          raycaster.setFromCamera(screen, camera);
          return raycaster.ray.clone();
        },
        over(level) {
          raycaster.setFromCamera(screen, camera);
          const plane = new Plane(new Vector3(0, 1, 0), -level);
          return raycaster.ray.intersectPlane(plane, new Vector3()) ?? raycaster.ray.at(100, new Vector3());
        },
      };
    }

    function on(
      type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
      handle: (event: PointerEvent) => void,
    ): void {
      canvas.addEventListener(type, handle, { signal: listening.signal });
    }

    function end({ pointerId }: PointerEvent): PointerDrag | undefined {
      const drag = drags.get(pointerId);
      drags.delete(pointerId);
      return drag;
    }

    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      const pointer = read(event);
      const started = onDown(pointer, { othersDrag: drags.size > 0, isDouble: isDoublePress(pointer.at) });
      if (!started) return;
      drags.set(event.pointerId, started);
      canvas.setPointerCapture(event.pointerId);
      // Keeps the orbit controls from handling this press too.
      event.stopPropagation();
    });
    on('pointermove', (event) => {
      const drag = drags.get(event.pointerId);
      if (event.buttons === 0) onHover(read(event));
      if (!drag) return;
      // On a slow frame the browser merges move events, but measuring a flick needs them all.
      const merged = event.getCoalescedEvents?.() ?? [];
      for (const each of merged.length > 0 ? merged : [event]) drag.onMove(read(each));
    });
    on('pointerup', (event) => end(event)?.onUp(read(event)));
    on('pointercancel', (event) => end(event)?.onCancel?.());
    return () => {
      listening.abort();
      // A change of quality replaces the canvas, in mid-drag too.
      for (const drag of drags.values()) drag.onCancel?.();
    };
  }, [canvas, camera]);
}
