import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import {
  type BufferGeometry,
  CanvasTexture,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  PlaneGeometry,
  Quaternion,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { DIE, FACE_NORMALS } from '../../../physics/measures';
import { useDisposable } from '../../../stage/canvas/assets';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';

/** The twists that cover a die's pips. */
export const STICKER_KINDS = ['numerals', 'tallies', 'glimpse'] as const;

type StickerKind = (typeof STICKER_KINDS)[number];

const CELL = 128;
const SIDE = 0.8 * DIE.side;
/** How long a landed die shows its face in the twist `glimpse`. */
const GLIMPSE_SECONDS = 0.5;
const placing = new Object3D();

/** Four strokes with a fifth across them, and a sixth beside. */
function paintTally(brush: CanvasRenderingContext2D, count: number): void {
  const upright = count > 4 ? [0, 1, 2, 3, 5].slice(0, count - 1) : [0, 1, 2, 3].slice(0, count);
  const xOf = (stroke: number): number => 19 * (stroke - upright[upright.length - 1] / 2);
  const strokes = upright.map((stroke) => `M${xOf(stroke)} -36v72`);
  if (count > 4) strokes.push(`M${xOf(-0.3)} 24L${xOf(3.6)} -24`);
  brush.stroke(new Path2D(strokes.join('')));
}

function paintSheet(kind: StickerKind): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 6 * CELL, height: CELL });
  const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
  brush.fillStyle = '#fffaea';
  brush.fillRect(0, 0, canvas.width, CELL);
  brush.fillStyle = brush.strokeStyle = '#1c142e';
  Object.assign(brush, { font: '124px "Lilita One"', textAlign: 'center', lineWidth: 10, lineCap: 'round' });
  for (let face = 1; face <= 6; face++) {
    brush.setTransform(1, 0, 0, 1, (face - 0.5) * CELL, CELL / 2);
    if (kind === 'tallies') paintTally(brush, face);
    else brush.fillText(kind === 'numerals' ? String(face) : '?', 0, 44);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** A square just above each face of a die, with that face's part of the sheet. */
function stickerGeometry(): BufferGeometry {
  return mergeGeometries(
    FACE_NORMALS.map((normal, index) => {
      const square = new PlaneGeometry(SIDE, SIDE).translate(0, 0, DIE.side / 2 + 0.02);
      const { uv } = square.attributes;
      for (let corner = 0; corner < uv.count; corner++) uv.setX(corner, (index + uv.getX(corner)) / 6);
      return square.applyQuaternion(
        new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...normal)),
      );
    }),
  );
}

/** Sticks paper labels over the faces of the dice in play. */
export function FaceStickers({
  presenter,
  kind,
}: {
  presenter: VolleyPresenter;
  kind: StickerKind;
}): ReactNode {
  const seats = presenter.session.setup.seats.length;
  const { mesh } = useDisposable(
    useMemo(() => {
      const [geometry, map] = [stickerGeometry(), paintSheet(kind)];
      const material = new MeshBasicMaterial({ map });
      // The sides are shaded, so that the top stands out.
      material.onBeforeCompile = (shader) => {
        shader.vertexShader = `varying float vUp;\n${shader.vertexShader}`.replace(
          '#include <begin_vertex>',
          '$&\nvUp = (mat3(instanceMatrix) * normal).y;',
        );
        shader.fragmentShader = `varying float vUp;\n${shader.fragmentShader}`.replace(
          '#include <color_fragment>',
          'diffuseColor.rgb = mix(vec3(0.12), diffuseColor.rgb, smoothstep(0.0, 0.7, vUp));',
        );
      };
      return { mesh: new InstancedMesh(geometry, material, seats), geometry, material, map };
    }, [kind, seats]),
  );
  useFrame(() => {
    mesh.count = 0;
    for (let seat = 0; seat < seats; seat++) {
      const die = presenter.inPlay(seat);
      if (!die || (kind === 'glimpse' && (presenter.secondsDown(seat) ?? 0) < GLIMPSE_SECONDS)) continue;
      placing.position.fromArray(die.position);
      placing.quaternion.fromArray(die.rotation);
      placing.scale.setScalar(die.scale);
      placing.updateMatrix();
      mesh.setMatrixAt(mesh.count++, placing.matrix);
    }
    mesh.instanceMatrix.needsUpdate = true;
  });
  return <primitive object={mesh} name="stickers" frustumCulled={false} />;
}
