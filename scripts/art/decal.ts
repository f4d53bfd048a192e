import { ShapeGeometry } from 'three';
import { ATLAS, type Cell } from './atlas';
import { attribute, circle, outline, type Part, points, shape, solid } from './shapes';

/** Keeps neighbouring pictures in the atlas from bleeding in at small mipmap levels. */
const MARGIN = 5;

/** A picture from the atlas, facing +z. Its edge is geometry, so the atlas needs no transparency. */
export function decal(cell: Cell, width: number, corner: number | 'round' = 0.2): Part {
  const height = (width * cell.height) / cell.width;
  const edge = corner === 'round' ? circle(width / 2, 20) : outline(width, height, corner);
  const part = solid(new ShapeGeometry(shape(edge)), '#ffffff');
  const uvs = points(part).map(({ x, y }) => [
    (cell.x + cell.width / 2 + (x / width) * (cell.width - 2 * MARGIN)) / ATLAS.width,
    (cell.y + cell.height / 2 - (y / height) * (cell.height - 2 * MARGIN)) / ATLAS.height,
  ]);
  return part.setAttribute('uv', attribute(uvs));
}
