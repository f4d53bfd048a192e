import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import {
  DoubleSide,
  InstancedBufferAttribute,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  type Texture,
} from 'three';
import { useDisposable } from '../../../stage/canvas/assets';
import { CARD } from '../presenter/measures';
import { cellOf, SHEET } from '../presenter/sprite-sheet';
import type { CardSprite } from '../presenter/sprites';
import { roundedRectangle } from './rounded-rectangle';

const BACK = cellOf(null);
const placer = new Object3D();

/** Unlit, so that a card on the table has the same colours as one in the hand. */
function cardMaterial(sheet: Texture): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ map: sheet, side: DoubleSide, toneMapped: false });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute vec3 look;\nvarying vec3 vLook;\n${shader.vertexShader}`.replace(
      '#include <uv_vertex>',
      '#include <uv_vertex>\nvLook = look;',
    );
    shader.fragmentShader = `varying vec3 vLook;\n${shader.fragmentShader}`.replace(
      '#include <map_fragment>',
      `vec2 onBack = vec2(${BACK.column}. + 1. - vMapUv.x, ${BACK.row}. + vMapUv.y);
      vec2 onSheet = (gl_FrontFacing ? vLook.xy + vMapUv : onBack) / vec2(${SHEET.columns}., ${SHEET.rows}.);
      vec3 ink = texture2D(map, onSheet, -0.6).rgb;
      // Fire eats in from the edges: first a glow, then char.
      vec2 out2 = abs(vMapUv - 0.5) * 2.;
      float ragged = 0.12 * sin(vMapUv.x * 21.) * sin(vMapUv.y * 27.);
      float burnt = vLook.z * 1.7 - 1.15 + max(out2.x, out2.y) + ragged;
      ink = mix(ink, vec3(1., 0.36, 0.02), smoothstep(0., 0.2, burnt) * min(1., vLook.z * 8.));
      diffuseColor.rgb = mix(ink, vec3(0.03, 0.012, 0.012), smoothstep(0.3, 0.55, burnt));`,
    );
  };
  return material;
}

/** The whole pack in one draw call, and its soft shadows in another. */
export function Cards({ sprites, sheet }: { sprites: readonly CardSprite[]; sheet: Texture }): ReactNode {
  const capacity = sprites.length;
  const owned = useMemo(() => {
    const { width, height, radius } = CARD;
    const look = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3);
    const face = roundedRectangle(width, height, radius).setAttribute('look', look);
    const blur = roundedRectangle(width, height, radius, [
      [-0.1, 0.42],
      [0.06, 0.16],
      [0.22, 0],
    ]);
    const ink = cardMaterial(sheet);
    const shade = new MeshBasicMaterial({
      color: '#1a0c14',
      vertexColors: true,
      transparent: true,
      depthWrite: false,
    });
    return {
      face,
      blur,
      ink,
      shade,
      cards: new InstancedMesh(face, ink, capacity),
      shadows: new InstancedMesh(blur, shade, capacity),
    };
  }, [capacity, sheet]);
  const { cards, shadows, face } = useDisposable(owned);

  useFrame(() => {
    const look = face.getAttribute('look');
    cards.count = shadows.count = 0;
    for (const sprite of sprites) {
      if (!sprite.drawn) continue;
      const { x, y, z, yaw, tilt, flip, scale, heat } = sprite.pose;
      const { column, row } = cellOf(sprite.face);
      placer.position.set(x, y, z);
      placer.rotation.set(tilt, yaw, flip);
      placer.scale.setScalar(scale);
      placer.updateMatrix();
      look.setXYZ(cards.count, column, row, heat);
      cards.setMatrixAt(cards.count++, placer.matrix);
      if (!sprite.shaded) continue;
      // A resting card casts its shadow on the card under it, and a flying card on the table.
      const drop = sprite.goal.tilt === 0 && y - sprite.goal.y < 0.05 ? 0.008 : y - 0.03;
      placer.position.set(x - 0.03 + drop * 0.25, y - drop, z + 0.07);
      placer.rotation.set(0, yaw, 0);
      placer.scale.x *= Math.max(0.05, Math.abs(Math.cos(flip)));
      placer.updateMatrix();
      shadows.setMatrixAt(shadows.count++, placer.matrix);
    }
    look.needsUpdate = cards.instanceMatrix.needsUpdate = shadows.instanceMatrix.needsUpdate = true;
  });
  return (
    <>
      <primitive object={cards} name="cards" frustumCulled={false} />
      <primitive object={shadows} frustumCulled={false} renderOrder={2} />
    </>
  );
}
