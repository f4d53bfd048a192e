import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { DUMPSTER, TRAY } from '../../physics/measures';
import type { DrawnDie } from './drawn-die';

export type ContactShadows = InstancedMesh<PlaneGeometry, ShaderMaterial>;

/** The patches' height above the surface, enough to clear the mat and the puddle. */
const LIFT = 0.05;
const FADE_HEIGHT = 7;

/** Soft dark patches under the dice. They are the only shadow at low quality, and add contact above it. */
export function createContactShadows(capacity: number, strength: number): ContactShadows {
  const geometry = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
  const patches = new InstancedBufferAttribute(new Float32Array(capacity * 4), 4);
  geometry.setAttribute('spot', patches.setUsage(DynamicDrawUsage));
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { strength: { value: strength } },
    vertexShader: `
      attribute vec4 spot;
      varying vec3 vSpot;
      void main() {
        vSpot = vec3(position.xz, spot.w);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(spot.xyz + position * 1.05, 1.0);
      }`,
    fragmentShader: `
      uniform float strength;
      varying vec3 vSpot;
      void main() {
        gl_FragColor = vec4(0.04, 0.02, 0.08, strength * vSpot.z * (1.0 - smoothstep(0.35, 1.0, length(vSpot.xy))));
      }`,
  });
  const mesh = new InstancedMesh(geometry, material, capacity);
  mesh.frustumCulled = false;
  mesh.renderOrder = 1;
  return mesh;
}

/** The height of the surface on which a die at this point casts its patch. */
export type SurfaceUnder = (x: number, y: number, z: number) => number;

/** With the dumpster in its place and the lid open. */
export function restingSurfaceUnder(x: number, y: number, z: number): number {
  if (z < DUMPSTER.minZ || z > DUMPSTER.maxZ) return 0;
  if (x > DUMPSTER.minX && x < DUMPSTER.maxX) return DUMPSTER.floorY;
  return x > TRAY.minX && x < TRAY.maxX && y > TRAY.floorY ? TRAY.floorY : 0;
}

export function placeContactShadows(
  mesh: ContactShadows,
  dice: readonly DrawnDie[],
  count: number,
  surfaceUnder: SurfaceUnder = restingSurfaceUnder,
): void {
  const spots = mesh.geometry.getAttribute('spot');
  let drawn = 0;
  for (let i = 0; i < count; i++) {
    const [x, y, z] = dice[i].position;
    const surface = surfaceUnder(x, y, z);
    const darkness = Math.min(1, dice[i].scale) * Math.max(0, 1 - (y - surface) / FADE_HEIGHT) ** 2;
    if (darkness > 0.02) spots.setXYZW(drawn++, x + 0.08, surface + LIFT, z, darkness);
  }
  spots.needsUpdate = true;
  mesh.count = drawn;
}
