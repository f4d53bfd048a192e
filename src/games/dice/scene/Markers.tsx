import { useFrame } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { Color, InstancedMesh, Object3D, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import { COLOURS } from '../../../match/colours';
import { onlookers } from '../../../match/session';
import { TRAY } from '../../../physics/measures';
import { PITCH } from '../../../stage/camera/framing';
import { useDisposable } from '../../../stage/canvas/assets';
import type { DicePresenter } from '../presenter/dice-presenter';

const SEATS = 6;
const placing = new Object3D();
const paint = new Color();
const toEye = new Vector3();

const VERTEX = `
  varying vec2 vPoint;
  varying vec3 vPaint;
  void main() {
    vPoint = (uv - 0.5) * 4.;
    vPaint = instanceColor;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
  }`;

// A ring of light round the die, and over it a rounded, bevelled arrowhead with a shadow.
const FRAGMENT = `
  varying vec2 vPoint;
  varying vec3 vPaint;
  float arrow(vec2 point) {
    vec2 folded = vec2(abs(point.x), point.y - 1.1);
    vec2 side = vec2(0.27, 0.4);
    float toEdge = min(
      distance(folded, side * clamp(dot(folded, side) / dot(side, side), 0., 1.)),
      distance(folded, vec2(min(folded.x, side.x), side.y)));
    return (folded.y < side.y && folded.x * side.y < folded.y * side.x ? -toEdge : toEdge) - 0.15;
  }
  vec4 over(vec4 below, vec3 colour, float opacity) {
    return mix(below, vec4(colour, 1.), opacity);
  }
  void main() {
    float pixel = fwidth(vPoint.x), offRing = abs(length(vPoint) - 0.9), gap = arrow(vPoint);
    vec3 cream = vec3(1., 0.95, 0.82);
    vec4 paint = over(vec4(0.), mix(vPaint, cream, 0.35), 0.55 * exp(-90. * offRing * offRing));
    paint = over(paint, cream, 1. - smoothstep(0.028, 0.028 + pixel, offRing));
    paint = over(paint, vec3(0.01, 0., 0.02), 0.5 * (1. - smoothstep(-0.05, 0.16, arrow(vPoint + vec2(-0.03, 0.05)))));
    float lit = (arrow(vPoint + vec2(-0.04, 0.06)) - gap) / 0.07;
    paint = over(paint, cream * (0.85 + 0.15 * lit), 1. - smoothstep(0., pixel, gap));
    vec3 gem = vPaint * (0.8 + 0.35 * lit) + 0.18 * smoothstep(0.6, 1., lit);
    paint = over(paint, gem, 1. - smoothstep(-0.075, pixel - 0.075, gap));
    gl_FragColor = vec4(paint.rgb / max(paint.a, 1e-4), paint.a);
    #include <colorspace_fragment>
  }`;

/** They face the camera, and are drawn over everything, so that no other die can hide them. */
function createMarkers(pitch: number): {
  mesh: InstancedMesh;
  geometry: PlaneGeometry;
  material: ShaderMaterial;
} {
  const geometry = new PlaneGeometry(4, 4).rotateX(-pitch);
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    depthTest: false,
    transparent: true,
  });
  const mesh = new InstancedMesh(geometry, material, SEATS);
  mesh.setColorAt(0, paint);
  return { mesh, geometry, material };
}

interface MarkersProps {
  presenter: DicePresenter;
  marked(seat: number): boolean;
  pitch?: number;
}

/** Marks the die of each person at this page with a white ring and an arrow, so that they can find it. */
export function Markers({ presenter, marked, pitch = PITCH }: MarkersProps): ReactNode {
  const { mesh } = useDisposable(useMemo(() => createMarkers(pitch), [pitch]));
  useFrame(() => {
    const { session } = presenter;
    let count = 0;
    for (const seat of onlookers(session)) {
      const die = presenter.inPlay(seat);
      if (!die || !marked(seat)) continue;
      placing.position.fromArray(die.position);
      // By the far wall, an arrow above the die would be under the table's message.
      const isFar = die.onLid && die.position[2] < TRAY.minZ + 2;
      placing.setRotationFromAxisAngle(toEye.set(0, Math.sin(pitch), Math.cos(pitch)), isFar ? Math.PI : 0);
      placing.updateMatrix();
      mesh.setMatrixAt(count, placing.matrix);
      mesh.setColorAt(count, paint.set(COLOURS[session.setup.seats[seat].colour].body));
      count += 1;
    }
    mesh.count = count;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  });
  return <primitive object={mesh} frustumCulled={false} renderOrder={4} />;
}
