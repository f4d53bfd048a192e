import type { ColourId } from '../match/colours';
import type { Quat, Vec3 } from '../physics/types';

export interface DrawnDie {
  position: Vec3;
  rotation: Quat;
  colour: ColourId;
  scale: number;
}
