import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { Color, InstancedMesh, MeshLambertMaterial, Object3D, Vector4 } from 'three';
import pawUrl from '../../../../models/paw.glb?url';
import { COLOURS } from '../../../match/colours';
import { MAX_SEATS } from '../../../match/seat';
import { useDisposable, useModel } from '../../../stage/canvas/assets';
import type { DicePresenter } from '../presenter/dice-presenter';

const FULL_CURL = 0.75;
/** A paw with less grip than this has not gone for its die. */
const OPEN_GRIP = 0.05;
const pose = new Object3D();
pose.rotation.order = 'YXZ';

/** Each of `windows` is a die in view space, with a radius in `w`. A paw fades where it would hide one. */
function pawMaterial(windows: Vector4[]): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, transparent: true });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.windows = { value: windows };
    // The forearm fades out toward the elbow, so that it neither ends in a stump nor covers the lid.
    shader.vertexShader = `varying float vFade;\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '#include <begin_vertex>\nvFade = 1. - smoothstep(1.7, 3.2, position.z);',
    );
    shader.fragmentShader =
      `varying float vFade;\nuniform vec4 windows[${MAX_SEATS}];\n${shader.fragmentShader}`.replace(
        '#include <emissivemap_fragment>',
        `totalEmissiveRadiance = diffuseColor.rgb * 0.12;
      diffuseColor.a *= vFade;
      vec3 ray = normalize(vViewPosition);
      for (int i = 0; i < ${MAX_SEATS}; i++) {
        float offRay = length(cross(ray, windows[i].xyz));
        if (windows[i].w > 0.) diffuseColor.a *= mix(0.08, 1., smoothstep(windows[i].w, windows[i].w + 0.5, offRay));
      }`,
      );
  };
  return material;
}

/** A raccoon's paw for each seat, in its colour. No paw ever hides a die that a person here has still to play. */
export function Paws({ presenter }: { presenter: DicePresenter }): ReactNode {
  const model = useModel(pawUrl);
  const { seats } = presenter.session.setup;
  const windows = useMemo(() => Array.from({ length: MAX_SEATS }, () => new Vector4(0, 0, 0, 0)), []);
  const { arms, fingers } = useDisposable(
    useMemo(() => {
      const material = pawMaterial(windows);
      const [arms, fingers] = [model.arm, model.fingers].map(
        (part) => new InstancedMesh(part, material, seats.length),
      );
      for (const [seat, { colour }] of seats.entries()) {
        arms.setColorAt(seat, new Color(COLOURS[colour].body));
        fingers.setColorAt(seat, new Color());
      }
      return { arms, fingers, material };
    }, [model, seats, windows]),
  );

  useFrame(({ camera }) => {
    arms.visible = fingers.visible = presenter.paws.some(({ scale }) => scale > 0);
    for (const [seat, { position, yaw, pitch, grip, scale }] of presenter.paws.entries()) {
      pose.position.fromArray(position);
      pose.scale.setScalar(Math.max(scale, Number.EPSILON));
      for (const [mesh, curl] of [
        [arms, 0],
        [fingers, grip * FULL_CURL - 0.6 * pitch],
      ] as const) {
        pose.rotation.set(-pitch - curl, yaw, 0);
        pose.updateMatrix();
        mesh.setMatrixAt(seat, pose.matrix);
        mesh.instanceMatrix.needsUpdate = true;
      }
      const die = presenter.session.seats.includes(seat) && grip < OPEN_GRIP && presenter.inPlay(seat);
      if (die)
        windows[seat]
          .set(...die.position, 1)
          .applyMatrix4(camera.matrixWorldInverse)
          .setW(0.8);
      else windows[seat].setW(0);
    }
  });

  return (
    <>
      <primitive object={arms} name="paws" frustumCulled={false} castShadow renderOrder={3} />
      <primitive object={fingers} frustumCulled={false} castShadow renderOrder={3} />
    </>
  );
}
