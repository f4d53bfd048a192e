import { useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { focalLength } from '../../stage/camera/framing';
import { type PointerDrag, type TablePointer, useTablePointer } from '../../stage/pointer/table-pointer';
import type { Actions } from '../presenter/actions';
import type { FreeRollPresenter } from '../presenter/presenter';
import { dragBody, dragBucket, dragDumpster, dragLid } from './drags';
import { type Picked, pick } from './pick';

/** How many pixels a die may be missed by. */
const SLACK = { mouse: 7, finger: 18 };
const IGNORED: PointerDrag = { onMove() {}, onUp() {} };

/** Lets a mouse or a finger take hold of any toy. A press on anything else is left to the camera. */
export function useToyPointer(presenter: FreeRollPresenter, actions: Actions): void {
  const get = useThree((state) => state.get);
  const canvas = useThree((state) => state.gl.domElement);
  const dragged = useRef(new Set<string>());
  useEffect(() => () => void canvas.style.removeProperty('cursor'), [canvas]);

  function pickedBy(pointer: TablePointer): Picked | undefined {
    if (presenter.state.getState().mode !== 'live') return undefined;
    const { scene, size } = get();
    const pixels = pointer.event.pointerType === 'touch' ? SLACK.finger : SLACK.mouse;
    return pick(pointer.ray(), pixels / focalLength(size.width, size.height), presenter.drawn, scene);
  }

  function startDrag(pointer: TablePointer, picked: Picked): PointerDrag {
    if ('body' in picked) return dragBody(pointer, picked.body, presenter);
    if (picked.thing === 'bucket') return dragBucket(picked.point, presenter, actions);
    // A lid on its side can't swing, so it is just another part of the dumpster.
    const swings = picked.thing === 'lid' && !presenter.state.getState().tipped;
    return swings ? dragLid(picked.point, presenter) : dragDumpster(pointer, picked.point, presenter);
  }

  useTablePointer({
    onHover(pointer) {
      canvas.style.cursor = pickedBy(pointer) ? 'grab' : '';
    },
    onDown(pointer) {
      const picked = pickedBy(pointer);
      // While one finger holds a toy, another must not move the camera under it.
      if (!picked) return dragged.current.size > 0 ? IGNORED : undefined;
      const toy = 'body' in picked ? 'hand' : picked.thing;
      if (dragged.current.has(toy)) return IGNORED;
      if (toy === 'hand' || presenter.state.getState().held === 0)
        presenter.state.setState({ keys: 'unused' });
      const drag = startDrag(pointer, picked);
      const end = (): void => {
        dragged.current.delete(toy);
        canvas.style.cursor = '';
      };
      dragged.current.add(toy);
      canvas.style.cursor = 'grabbing';
      return {
        onMove: drag.onMove,
        onUp(last) {
          end();
          drag.onUp(last);
        },
        onCancel() {
          end();
          drag.onCancel?.();
        },
      };
    },
  });
}
