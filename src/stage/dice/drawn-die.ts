import type { ColourId } from '../../match/colours';
import type { Finish } from '../../match/finishes';
import type { Quat, Vec3 } from '../../physics/types';

export interface DrawnDie {
  position: Vec3;
  rotation: Quat;
  colour: ColourId;
  scale: number;
  /** Overrides the finish of the mesh that draws it. */
  finish?: Finish;
}
