/** Flat, rounded shapes that lie on the table. */
import { BufferGeometry, Float32BufferAttribute } from 'three';

const CORNER_STEPS = 6;

/** An outline of the rectangle, grown by a margin, and the opacity at that outline. */
type Loop = [margin: number, alpha: number];

/** Faces up, with its top toward -z. It is filled inside the first loop, and its opacity blends from each loop to the next. */
export function roundedRectangle(
  width: number,
  depth: number,
  radius: number,
  loops: Loop[] = [[0, 1]],
): BufferGeometry {
  const [positions, uvs, colours, index]: number[][] = [[], [], [], []];
  const around = 4 * (CORNER_STEPS + 1);
  for (const [loop, [margin, alpha]] of loops.entries()) {
    for (let i = 0; i < around; i++) {
      const corner = Math.floor(i / (CORNER_STEPS + 1));
      const angle = ((corner + (i % (CORNER_STEPS + 1)) / CORNER_STEPS) * Math.PI) / 2;
      const x = (corner % 3 === 0 ? 1 : -1) * (width / 2 - radius) + (radius + margin) * Math.cos(angle);
      const z = (corner < 2 ? -1 : 1) * (depth / 2 - radius) - (radius + margin) * Math.sin(angle);
      positions.push(x, 0, z);
      uvs.push(x / width + 0.5, z / depth + 0.5);
      colours.push(1, 1, 1, alpha);
      const [here, next] = [loop * around + i, loop * around + ((i + 1) % around)];
      if (loop > 0) index.push(here - around, here, next, here - around, next, next - around);
      else if (i > 0 && i < around - 1) index.push(0, here, next);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    .setAttribute('color', new Float32BufferAttribute(colours, 4))
    .setIndex(index);
}
