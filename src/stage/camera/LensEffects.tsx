/**
 * Depth of field and bloom for close shots. They are drawn over a copy of the finished picture. A post-processing
 * library would render the scene to a texture instead, which recompiles every shader and shifts colours
 * as it is switched on.
 */
import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import {
  FramebufferTexture,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  Vector3,
} from 'three';
import type { Vec3 } from '../../physics/types';
import { useDisposable } from '../canvas/assets';

export interface Focus {
  point: Vec3;
  /** From 0, for no effect, to 1. */
  strength: number;
}

/** Half the height of what stays sharp, in die sides. */
const SHARP_RADIUS = 1;
/** Taking a frame with a priority above 0 turns the automatic render off. */
const RENDER_PRIORITY = 1;
const [centre, above, size] = [new Vector3(), new Vector3(), new Vector2()];

// The camera looks down on a floor, so depth grows with height on the screen.
const FRAGMENT = `
  uniform sampler2D picture;
  uniform float strength, focusY, sharp, aspect;
  varying vec2 vUv;
  const float TAPS = 28.;
  void main() {
    float blur = strength * 0.013 * smoothstep(0., 0.2, abs(vUv.y - focusY) - sharp);
    vec3 sum = vec3(0.), glow = vec3(0.);
    for (float tap = 0.5; tap < TAPS; tap++) {
      vec2 offset = sqrt(tap / TAPS) * vec2(cos(2.4 * tap) / aspect, sin(2.4 * tap));
      sum += texture2D(picture, vUv + blur * offset).rgb;
      vec3 near = texture2D(picture, vUv + 0.016 * offset).rgb;
      glow += near * smoothstep(0.72, 1., dot(near, vec3(0.3, 0.55, 0.15))) * (1. - tap / TAPS);
    }
    gl_FragColor = vec4(1. - (1. - sum / TAPS) * (1. - 0.5 * strength * glow / TAPS), 1.);
  }`;

function createLens(): { quad: Mesh; geometry: PlaneGeometry; material: ShaderMaterial } {
  const uniforms = Object.fromEntries(
    ['picture', 'strength', 'focusY', 'sharp', 'aspect'].map((name) => [name, { value: null }]),
  );
  const material = new ShaderMaterial({
    uniforms,
    depthTest: false,
    vertexShader: 'varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position.xy, 0., 1.); }',
    fragmentShader: FRAGMENT,
  });
  const geometry = new PlaneGeometry(2, 2);
  return { quad: Object.assign(new Mesh(geometry, material), { frustumCulled: false }), geometry, material };
}

/** `focus` is called on each frame. */
export function LensEffects({ focus }: { focus(): Focus }): ReactNode {
  const { quad, material } = useDisposable(useMemo(createLens, []));
  const { gl, camera } = useThree();
  const { uniforms } = material;
  useEffect(() => {
    gl.compile(quad, camera);
    return () => uniforms.picture.value?.dispose();
  }, [gl, quad, camera, uniforms]);

  useFrame(({ scene }) => {
    gl.render(scene, camera);
    const { point, strength } = focus();
    if (strength < 0.1) return;
    const { x: width, y: height } = gl.getDrawingBufferSize(size);
    const last: FramebufferTexture | null = uniforms.picture.value;
    if (last?.image.width !== width || last.image.height !== height) {
      last?.dispose();
      uniforms.picture.value = Object.assign(new FramebufferTexture(width, height), {
        minFilter: LinearFilter,
        magFilter: LinearFilter,
      });
    }
    gl.copyFramebufferToTexture(uniforms.picture.value);
    above
      .copy(centre.fromArray(point))
      .setY(point[1] + SHARP_RADIUS)
      .project(camera);
    centre.project(camera);
    uniforms.strength.value = (strength - 0.1) / 0.9;
    uniforms.focusY.value = (1 + centre.y) / 2;
    uniforms.sharp.value = (above.y - centre.y) / 2;
    uniforms.aspect.value = width / height;
    gl.render(quad, camera);
  }, RENDER_PRIORITY);
  return null;
}
