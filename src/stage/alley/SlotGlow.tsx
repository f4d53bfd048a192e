import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useMemo } from 'react';
import { AdditiveBlending, Color, InstancedMesh, Matrix4, PlaneGeometry, ShaderMaterial } from 'three';
import { DIE, SLOT, slotCentre } from '../../physics/measures';
import { useDisposable } from '../canvas/assets';
import type { AlleyProps } from './alley-props';

const SLOTS = 6;
const SNAP_SECONDS = 0.3;
const state = new Color();

// An instance's colour carries its glow, and how far its snap has got.
const VERTEX = `
  varying vec4 vSlot;
  void main() {
    vSlot = vec4(position.xz, instanceColor.xy);
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.);
  }`;

const FRAGMENT = `
  varying vec4 vSlot;
  void main() {
    float outside = length(max(abs(vSlot.xy) - ${SLOT.side / 2 - 0.18}, 0.)) - 0.24;
    float lip = exp(-140. * outside * outside);
    float spill = outside > 0. ? exp(-9. * outside) * (1. - smoothstep(0.2, 0.5, outside)) : 0.55 * exp(9. * outside);
    vec3 light = vSlot.z * vSlot.z * (lip * vec3(0.7, 0.55, 0.25) + spill * vec3(0.95, 0.55, 0.08));
    float age = vSlot.w, front = outside - 0.48 * (1. - (1. - age) * (1. - age));
    float sparks = smoothstep(0.2, 0.9, cos(12. * atan(vSlot.y, vSlot.x + 1e-4)));
    light += (1. - age) * (1.6 * sparks * exp(-160. * front * front) + (1. - age) * (lip + spill)) * vec3(1., 0.95, 0.8);
    gl_FragColor = vec4(light, 1.);
  }`;

/** The light round each free slot of a lid, and the flash as a slot snaps shut on a die. */
export function SlotGlow({ lid, props }: { lid: number; props: RefObject<AlleyProps> }): ReactNode {
  const centres = useMemo(() => Array.from({ length: SLOTS }, (_, slot) => slotCentre(lid, slot)), [lid]);
  const { mesh } = useDisposable(
    useMemo(() => {
      const geometry = new PlaneGeometry(2.7, 2.7)
        .rotateX(-Math.PI / 2)
        .translate(0, SLOT.depth - DIE.side / 2 + 0.04, 0);
      const material = new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        transparent: true,
        depthWrite: false,
        blending: AdditiveBlending,
      });
      const mesh = new InstancedMesh(geometry, material, SLOTS);
      centres.forEach((centre, slot) => {
        mesh.setMatrixAt(slot, new Matrix4().makeTranslation(...centre));
        mesh.setColorAt(slot, state);
      });
      return { mesh, geometry, material };
    }, [centres]),
  );
  useFrame(() => {
    const { slotGlow, knocks = [], time = 0 } = props.current;
    mesh.visible = false;
    centres.forEach(([x, , z], slot) => {
      const glow = slotGlow[lid * SLOTS + slot] ?? 0;
      const snap = knocks.findLast(
        ({ kind, position }) => kind === 'snap' && position[0] === x && position[2] === z,
      );
      const age = snap ? Math.min(1, (time - snap.at) / SNAP_SECONDS) : 1;
      mesh.visible ||= glow > 0 || age < 1;
      mesh.setColorAt(slot, state.setRGB(glow, age, 0));
    });
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  });
  return <primitive object={mesh} />;
}
