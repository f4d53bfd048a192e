import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import {
  Color,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { COLOURS } from '../../../match/colours';
import { onlookers } from '../../../match/session';
import { TRAY } from '../../../physics/measures';
import { useDisposable } from '../../../stage/canvas/assets';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';

const RADIUS = 1.7;
const LOCKED = new Color('#77708c');
const FALLING = new Color('#ff3b3b');
const [matrix, paint] = [new Matrix4(), new Color()];

function createRings(count: number): {
  mesh: InstancedMesh;
  geometry: PlaneGeometry;
  material: ShaderMaterial;
} {
  const geometry = new PlaneGeometry(2 * RADIUS, 2 * RADIUS).rotateX(-Math.PI / 2);
  geometry.setAttribute('left', new InstancedBufferAttribute(new Float32Array(count), 1));
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: `
      attribute float left;
      varying vec2 vPoint;
      varying vec4 vPaint;
      void main() {
        vPoint = uv * 2. - 1.;
        vPaint = vec4(instanceColor, left);
        gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
      }`,
    // A neon tube in the seat's colour that runs down clockwise, in a dark track. It throws light on the floor.
    fragmentShader: `
      varying vec2 vPoint;
      varying vec4 vPaint;
      void main() {
        float turn = fract(atan(vPoint.x, vPoint.y) / 6.2832), from = 1. - vPaint.w;
        float offTrack = abs(length(vPoint) - 0.71);
        vec2 end = 0.71 * vec2(sin(6.2832 * from), cos(6.2832 * from));
        float offTube = turn > from ? offTrack : min(distance(vPoint, end), distance(vPoint, vec2(0., 0.71)));
        float tube = 1. - smoothstep(0.06, 0.072, offTube), track = 1. - smoothstep(0.05, 0.075, offTrack);
        float light = exp(-12. * offTube) * (1. - smoothstep(0.1, 0.28, offTube));
        vec3 neon = mix(vPaint.rgb, vec3(1., 0.96, 0.88), 0.85 * exp(-900. * offTube * offTube));
        gl_FragColor = vec4(mix(vPaint.rgb * (1. - 0.85 * track), neon, tube), max(tube, max(0.6 * track, light)));
        #include <colorspace_fragment>
      }`,
  });
  const mesh = new InstancedMesh(geometry, material, count);
  mesh.setColorAt(0, paint);
  return { mesh, geometry, material };
}

/** A ring that lights under a die when its seat's clock starts, and runs down until that seat's close. */
export function TimerRings({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const { session } = presenter;
  const { seats } = session.setup;
  // Rivals have no ring, which would only cross yours. Someone who only watches sees them all.
  const here = onlookers(session);
  const ringed = here.length > 0 ? here : [...seats.keys()];
  const { mesh, geometry } = useDisposable(useMemo(() => createRings(seats.length), [seats]));

  useFrame(() => {
    const { locked, lidFalling } = presenter.race.getState();
    const shares = geometry.getAttribute('left');
    mesh.count = 0;
    for (const seat of ringed) {
      const [left, die] = [presenter.timeLeft(seat), presenter.inPlay(seat)];
      if (left === null || !die) continue;
      // It stays on the floor, where the die was, while the die is carried.
      const [x, y, z] = die.onLid ? die.position : (die.restsAt?.position ?? die.position);
      matrix.makeTranslation(x, Math.max(TRAY.floorY + 0.07, y - 0.43), z);
      mesh.setMatrixAt(mesh.count, matrix);
      paint.set(COLOURS[seats[seat].colour].body).offsetHSL(0, 0.2, 0.06);
      mesh.setColorAt(mesh.count, locked.includes(seat) ? LOCKED : lidFalling ? FALLING : paint);
      shares.setX(mesh.count++, left);
    }
    shares.needsUpdate = mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  });

  return <primitive object={mesh} name="rings" frustumCulled={false} renderOrder={2} />;
}
