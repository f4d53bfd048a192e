import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { Bone, Matrix4, MeshLambertMaterial, Skeleton, SkinnedMesh, Vector4 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { characterOf } from '../../../../match/cast';
import { COLOURS } from '../../../../match/colours';
import { MAX_SEATS } from '../../../../match/seat';
import { useDisposable } from '../../../../stage/canvas/assets';
import { useQuality } from '../../../../stage/canvas/quality';
import { FUR_SHEEN } from '../../../../stage/cast/fur-material';
import { rivalSeatIn } from '../../presenter/characters';
import type { DicePresenter } from '../../presenter/dice-presenter';
import { poseLimb } from './limb-bones';
import { BONES, limbParts } from './limb-geometry';

/** A paw with less grip than this has not gone for its die. */
const OPEN_GRIP = 0.05;

/** Each of `windows` is a die in view space, with a radius in `w`. A limb is see-through where it would hide one. */
function limbMaterial(windows: Vector4[]): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, transparent: true });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.windows = { value: windows };
    shader.fragmentShader = `uniform vec4 windows[${MAX_SEATS}];\n${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      `${FUR_SHEEN}
      vec3 ray = normalize(vViewPosition);
      for (int i = 0; i < ${MAX_SEATS}; i++) {
        float offRay = length(cross(ray, windows[i].xyz));
        if (windows[i].w > 0.) diffuseColor.a *= mix(0.08, 1., smoothstep(windows[i].w, windows[i].w + 0.12, offRay));
      }`,
    );
  };
  return material;
}

/** Each seat's arm and paw, or wing, all in one mesh. None ever hides a die that a person here has still to play. */
export function Limbs({ presenter }: { presenter: DicePresenter }): ReactNode {
  const { seats } = presenter.session.setup;
  const sides = useQuality() === 'low' ? 6 : 12;
  const windows = useMemo(() => Array.from({ length: MAX_SEATS }, () => new Vector4(0, 0, 0, 0)), []);
  const { geometry, material, skeleton } = useDisposable(
    useMemo(() => {
      const rival = rivalSeatIn(seats);
      const parts = seats.flatMap((setup, seat) =>
        limbParts(characterOf(setup), COLOURS[setup.colour].body, seat === rival, seat * BONES, sides),
      );
      const bones = Array.from({ length: seats.length * BONES }, () => new Bone());
      return {
        geometry: mergeGeometries(parts),
        material: limbMaterial(windows),
        skeleton: new Skeleton(bones),
      };
    }, [seats, windows, sides]),
  );
  const mesh = useMemo(() => {
    const limbs = new SkinnedMesh(geometry, material);
    limbs.bind(skeleton, new Matrix4());
    return limbs;
  }, [geometry, material, skeleton]);

  useFrame(({ camera }) => {
    mesh.visible = presenter.arms.some(({ visible }) => visible);
    if (!mesh.visible) return;
    for (const [seat, arm] of presenter.arms.entries()) {
      poseLimb(skeleton.bones, seat * BONES, arm);
      const die = presenter.session.seats.includes(seat) && arm.grip < OPEN_GRIP && presenter.inPlay(seat);
      if (die)
        windows[seat]
          .set(...die.position, 1)
          .applyMatrix4(camera.matrixWorldInverse)
          .setW(0.8);
      else windows[seat].setW(0);
    }
  });

  return (
    <primitive object={mesh} name="paws" frustumCulled={false} castShadow receiveShadow renderOrder={3} />
  );
}
