import { type ReactNode, useMemo } from 'react';
import { Color, InstancedMesh, Matrix4, PlaneGeometry, ShaderMaterial, Vector2 } from 'three';
import { COLOURS, type ColourId } from '../../../match/colours';
import { useDisposable } from '../../../stage/canvas/assets';
import type { Spot } from '../presenter/pieces/places';

const CHALK = new Color('#fff4e4');

const VERTEX = `
  varying vec4 vPoint;
  varying vec3 vPaint;
  void main() {
    vec4 world = instanceMatrix * vec4(position, 1.);
    vPoint = vec4(position.xz, world.xz);
    vPaint = instanceColor;
    gl_Position = projectionMatrix * modelViewMatrix * world;
  }`;

// The line wanders as a hand does, and the paving's grain shows through it.
const FRAGMENT = `
  uniform vec2 reach;
  varying vec4 vPoint;
  varying vec3 vPaint;
  void main() {
    float wander = 0.035 * sin(1.7 * vPoint.z + 2.3 * vPoint.w) + 0.015 * sin(5.1 * vPoint.z - 4. * vPoint.w);
    float offLine = abs(length(max(abs(vPoint.xy) - reach + 0.6, 0.)) - 0.55 + wander);
    float grain = fract(sin(dot(floor(vPoint.zw * 22.), vec2(12.99, 78.23))) * 437.58);
    gl_FragColor = vec4(vPaint, (0.5 + 0.45 * grain) * (1. - smoothstep(0.03, 0.08 + 0.06 * grain, offLine)));
    #include <colorspace_fragment>
  }`;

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
      const geometry = new PlaneGeometry(width + 0.3, depth + 0.3).rotateX(-Math.PI / 2);
      const material = new ShaderMaterial({
        uniforms: { reach: { value: new Vector2(width / 2, depth / 2) } },
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        transparent: true,
        depthWrite: false,
      });
      const mesh = new InstancedMesh(geometry, material, spots.length);
      spots.forEach(({ x, z }, seat) => {
        mesh.setMatrixAt(seat, new Matrix4().makeTranslation(x, 0.04, z));
        mesh.setColorAt(seat, new Color(COLOURS[seats[seat].colour].body).lerp(CHALK, 0.12));
      });
      return { mesh, geometry, material };
    }, [spots, seats]),
  );
  return <primitive object={mesh} />;
}
