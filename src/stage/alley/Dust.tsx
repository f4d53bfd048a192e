import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useMemo } from 'react';
import { BufferAttribute, BufferGeometry, Points, ShaderMaterial, Vector4 } from 'three';
import { useDisposable } from '../canvas/assets';
import { type AlleyProps, KNOCK_SECONDS } from './alley-props';

const CLOUDS = 6;
const PUFFS = 14;
/** A softer thud than this only shakes the lid. */
const DUSTY = 0.45;

// `position` is a cloud's number and two random numbers. A cloud is its x and z, its strength and its age.
const VERTEX = `
  uniform vec4 clouds[${CLOUDS}];
  uniform float floorY, pixels;
  varying float vOpacity;
  void main() {
    vec4 cloud = clouds[int(position.x)];
    float age = cloud.w, spread = 1. - pow(1. - age, 3.);
    float angle = 6.283 * position.y + 9. * cloud.x;
    float isGrit = step(0.7, position.z);
    float reach = 0.5 + spread * (0.4 + cloud.z) * (0.4 + position.z);
    float height = 0.2 + mix(0.35 * spread, 3. * age * (1. - age), isGrit);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(cloud.x + reach * cos(angle), floorY + height, cloud.y + reach * sin(angle), 1.);
    gl_PointSize = mix(0.45 + 0.8 * spread, 0.09, isGrit) * pixels * projectionMatrix[1][1] / gl_Position.w;
    vOpacity = cloud.z * mix(0.24 * pow(1. - age, 3.), 1.4 * (1. - age), isGrit);
    if (vOpacity <= 0.) gl_Position = vec4(2., 2., 2., 1.);
  }`;

const FRAGMENT = `
  varying float vOpacity;
  void main() {
    gl_FragColor = vec4(0.86, 0.79, 0.74, vOpacity * (1. - smoothstep(0.1, 0.5, distance(gl_PointCoord, vec2(0.5)))));
  }`;

function createDust(
  floorY: number,
  clouds: Vector4[],
): { geometry: BufferGeometry; material: ShaderMaterial } {
  const puffs = Array.from({ length: CLOUDS * PUFFS }, (_, i) => [
    i % CLOUDS,
    i / (CLOUDS * PUFFS),
    (i * 0.618) % 1,
  ]);
  return {
    geometry: new BufferGeometry().setAttribute(
      'position',
      new BufferAttribute(new Float32Array(puffs.flat()), 3),
    ),
    material: new ShaderMaterial({
      uniforms: { clouds: { value: clouds }, floorY: { value: floorY }, pixels: { value: 1 } },
      transparent: true,
      depthWrite: false,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    }),
  };
}

/** The dust and grit that a hard hit raises from a floor. It spreads outward, so that it hides no die. */
export function Dust({ floorY, props }: { floorY: number; props: RefObject<AlleyProps> }): ReactNode {
  const clouds = useMemo(() => Array.from({ length: CLOUDS }, () => new Vector4()), []);
  const { geometry, material } = useDisposable(useMemo(() => createDust(floorY, clouds), [floorY, clouds]));
  const points = useMemo(() => new Points(geometry, material), [geometry, material]);
  useFrame(({ gl }) => {
    const { knocks = [], time = 0 } = props.current;
    const thuds = knocks.filter(
      ({ kind, strength, position }) => kind === 'thud' && strength > DUSTY && position[1] < floorY + 0.8,
    );
    points.visible = thuds.length > 0;
    clouds.forEach((cloud, i) => {
      const thud = thuds.at(-1 - i);
      if (thud)
        cloud.set(
          thud.position[0],
          thud.position[2],
          thud.strength,
          Math.min(1, (time - thud.at) / KNOCK_SECONDS),
        );
      else cloud.set(0, 0, 0, 1);
    });
    material.uniforms.pixels.value = gl.domElement.height / 2;
  });
  return <primitive object={points} name="dust" frustumCulled={false} renderOrder={2} />;
}
