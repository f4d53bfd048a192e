import { FRAME } from '../layout';
import type { Manifold } from './manifold';

const { AXES, CORE, ROUNDING } = FRAME;

/** Against a plane, a rounded box collides as spheres at the corners of its core's lowest face. */
export function collideBoxPlane(box: number[], plane: number[], manifold: Manifold): void {
  const nx = plane[AXES + 6];
  const ny = plane[AXES + 7];
  const nz = plane[AXES + 8];
  const { normal, margin } = manifold;
  normal[0] = nx;
  normal[1] = ny;
  normal[2] = nz;
  const rounding = box[ROUNDING];
  const height = (box[0] - plane[0]) * nx + (box[1] - plane[1]) * ny + (box[2] - plane[2]) * nz - rounding;
  const riseX = box[CORE] * (box[AXES] * nx + box[AXES + 1] * ny + box[AXES + 2] * nz);
  const riseY = box[CORE + 1] * (box[AXES + 3] * nx + box[AXES + 4] * ny + box[AXES + 5] * nz);
  const riseZ = box[CORE + 2] * (box[AXES + 6] * nx + box[AXES + 7] * ny + box[AXES + 8] * nz);
  const steepest = Math.max(Math.abs(riseX), Math.abs(riseY), Math.abs(riseZ));
  const lowFace = Math.abs(riseX) === steepest ? 1 : Math.abs(riseY) === steepest ? 2 : 4;
  const lowCorner = (riseX < 0 ? 1 : 0) | (riseY < 0 ? 2 : 0) | (riseZ < 0 ? 4 : 0);
  for (let corner = 0; corner < 8; corner++) {
    if ((corner ^ lowCorner) & lowFace) continue;
    const sx = (corner & 1) * 2 - 1;
    const sy = (corner & 2) - 1;
    const sz = ((corner & 4) >> 1) - 1;
    const gap = height + sx * riseX + sy * riseY + sz * riseZ;
    if (gap > margin) continue;
    const x = sx * box[CORE];
    const y = sy * box[CORE + 1];
    const z = sz * box[CORE + 2];
    manifold.add(
      box[0] + x * box[AXES] + y * box[AXES + 3] + z * box[AXES + 6] - rounding * nx,
      box[1] + x * box[AXES + 1] + y * box[AXES + 4] + z * box[AXES + 7] - rounding * ny,
      box[2] + x * box[AXES + 2] + y * box[AXES + 5] + z * box[AXES + 8] - rounding * nz,
      gap,
    );
  }
}
