import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { DIE, DUMPSTER, SLOT, TRAY } from '../../physics/measures';
import type { DrawnDie } from './drawn-die';

export type ContactShadows = InstancedMesh<PlaneGeometry, ShaderMaterial>;

/** The patches' height above the surface, enough to clear the puddle. */
const LIFT = 0.04;
/** How high a die can be, and still darken the floor. */
const REACH = { contact: 1.1, airborne: 7 };

// `vLocal` is the point of the floor in the die's own space, so the shadow has the die's shape however it lies.
const VERTEX = `
  uniform float reach;
  attribute float surface;
  varying vec3 vLocal, vPatch;
  void main() {
    vec3 centre = instanceMatrix[3].xyz;
    float size = length(instanceMatrix[0].xyz), height = centre.y - surface;
    vec3 at = vec3(centre.x, surface, centre.z) + position * size;
    vLocal = (at - centre) * mat3(instanceMatrix) / max(size * size, 1e-6);
    vPatch = vec3(position.xz, clamp(1. - height / (reach * size), 0., 1.));
    gl_Position = vPatch.z > 0. ? projectionMatrix * modelViewMatrix * vec4(at + vec3(0., ${LIFT}, 0.), 1.) : vec4(2., 2., 2., 1.);
  }`;

const FRAGMENT = `
  uniform float blot;
  varying vec3 vLocal, vPatch;
  void main() {
    float gap = length(max(abs(vLocal) - ${DIE.side / 2 - DIE.cornerRadius}, 0.)) - ${DIE.cornerRadius};
    float contact = 1. - smoothstep(0., 0.42, gap);
    float below = blot * vPatch.z * vPatch.z * (1. - smoothstep(0.3, 0.95, length(vPatch.xy)));
    gl_FragColor = vec4(0.03, 0.015, 0.06, max(0.85 * contact * contact, below));
  }`;

/**
 * The dark line where each die of `dice` meets the floor. It ends as a die lifts, so that a die in the air has only
 * the lamp's shadow. Where the lamp casts none, `airborne` puts a soft patch under the die instead.
 */
export function createContactShadows(dice: InstancedMesh, airborne: boolean): ContactShadows {
  const capacity = dice.instanceMatrix.count;
  const geometry = new PlaneGeometry(2.2, 2.2).rotateX(-Math.PI / 2);
  geometry.setAttribute(
    'surface',
    new InstancedBufferAttribute(new Float32Array(capacity), 1).setUsage(DynamicDrawUsage),
  );
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: {
      reach: { value: airborne ? REACH.airborne : REACH.contact },
      blot: { value: airborne ? 0.55 : 0 },
    },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
  const mesh = new InstancedMesh(geometry, material, capacity);
  mesh.instanceMatrix = dice.instanceMatrix;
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
  if (x < TRAY.minX || x > TRAY.maxX || y < TRAY.floorY) return 0;
  return z < TRAY.minZ ? TRAY.topY - SLOT.depth : TRAY.floorY;
}

export function placeContactShadows(
  mesh: ContactShadows,
  dice: readonly DrawnDie[],
  count: number,
  surfaceUnder: SurfaceUnder = restingSurfaceUnder,
): void {
  const surfaces = mesh.geometry.getAttribute('surface');
  for (let i = 0; i < count; i++) {
    const { position } = dice[i];
    surfaces.setX(i, surfaceUnder(position[0], position[1], position[2]));
  }
  surfaces.needsUpdate = true;
  mesh.count = count;
}
