import { type ReactNode, useMemo } from 'react';
import { Color, InstancedMesh, Matrix4, MeshBasicMaterial, Path, Shape, ShapeGeometry } from 'three';
import { COLOURS, type ColourId } from '../../../match/colours';
import { useDisposable } from '../../../stage/canvas/assets';
import type { Spot } from '../presenter/pieces/places';

const CORNER = 0.6;
const LINE = 0.14;

function roundedBox<T extends Path>(path: T, width: number, depth: number, radius: number): T {
  const [x, y] = [width / 2 - radius, depth / 2 - radius];
  [
    [x, y],
    [-x, y],
    [-x, -y],
    [x, -y],
  ].forEach(([cx, cy], quarter) => {
    path.absarc(cx, cy, radius, (quarter * Math.PI) / 2, ((quarter + 1) * Math.PI) / 2);
  });
  return path;
}

/** A chalk line in each seat's colour round its supply. */
export function SupplyMats({
  spots,
  seats,
}: {
  spots: Spot[];
  seats: readonly { colour: ColourId }[];
}): ReactNode {
  const { mesh } = useDisposable(
    useMemo(() => {
      const [width, depth] = [spots[0].width + 0.5, spots[0].depth + 0.6];
      const outline = roundedBox(new Shape(), width, depth, CORNER);
      outline.holes.push(roundedBox(new Path(), width - 2 * LINE, depth - 2 * LINE, CORNER - LINE));
      const geometry = new ShapeGeometry(outline, 5).rotateX(-Math.PI / 2);
      const material = new MeshBasicMaterial({ transparent: true, opacity: 0.8 });
      const mesh = new InstancedMesh(geometry, material, spots.length);
      spots.forEach(({ x, z }, seat) => {
        mesh.setMatrixAt(seat, new Matrix4().makeTranslation(x, 0.04, z));
        mesh.setColorAt(seat, new Color(COLOURS[seats[seat].colour].body));
      });
      return { mesh, geometry, material };
    }, [spots, seats]),
  );
  return <primitive object={mesh} />;
}
