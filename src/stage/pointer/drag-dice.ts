import { startDrag } from '../../input/flick';
import type { Flick } from '../../physics/types';
import type { PointerDrag, TablePointer } from './table-pointer';

export interface Thrower {
  carry(x: number, z: number): void;
  rattle(): void;
  /** `flick` is undefined for a click, where the pointer never moved. */
  release(flick: Flick | undefined): void;
}

/** Handles one pointer drag that carries, shakes and flings dice at the hand's height. */
export function dragDice(start: TablePointer, height: number, thrower: Thrower): PointerDrag {
  const drag = startDrag({ ...start.over(height), at: start.at });
  return {
    onMove({ over, at }) {
      const { x, z } = over(height);
      if (drag.move({ x, z, at })) thrower.rattle();
      if (drag.moved) thrower.carry(x, z);
    },
    onUp: ({ at }) => thrower.release(drag.release(at)),
  };
}
