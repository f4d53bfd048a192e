import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { BufferAttribute, BufferGeometry, MathUtils, Points, ShaderMaterial } from 'three';
import { ALLEY } from '../../physics/measures';
import { useDisposable } from '../canvas/assets';

/** They fade away this long after the player's last input, so that an idle game draws no frames. */
const AWAKE_SECONDS = 20;
const FADE_SECONDS = 2;
const PUFFS = 14;
const MOTHS = 9;

// `position` is a source, and `seed` is a phase from 0 to 1, negative for steam.
const VERTEX = `
  uniform float time, pixels;
  attribute float seed;
  varying vec4 vPaint;
  void main() {
    vec3 at = position;
    float width;
    if (seed < 0.) {
      float age = fract(time * 0.16 - seed);
      at += vec3(sin(seed * 40. + age * 4.) * age * 1.3, age * 8., age * 0.8);
      width = 1.2 + 4. * age;
      vPaint = vec4(0.86, 0.8, 0.92, 0.2 * sin(age * 3.14) * (1. - age));
    } else {
      float turn = time * (1.4 + seed) + seed * 30.;
      at += vec3(1.7 * sin(turn), 0.7 * sin(turn * 1.7) + 0.15 * sin(turn * 9.), 0.8 * cos(turn));
      width = 0.3 + 0.1 * sin(time * 31. + seed * 50.);
      vPaint = vec4(1., 0.94, 0.78, 1.6);
    }
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 1.);
    gl_PointSize = width * pixels * projectionMatrix[1][1] / gl_Position.w;
  }`;

const FRAGMENT = `
  uniform float opacity;
  varying vec4 vPaint;
  void main() {
    gl_FragColor = vec4(vPaint.rgb, min(1., opacity * vPaint.a * (1. - smoothstep(0., 0.5, distance(gl_PointCoord, vec2(0.5))))));
  }`;

function createLife(): { points: Points; geometry: BufferGeometry; material: ShaderMaterial } {
  const steam = Array.from({ length: PUFFS }, (_, puff) => [
    14.2,
    0.6,
    ALLEY.minZ + 2,
    -(puff + 0.5) / PUFFS,
  ]);
  const moths = Array.from({ length: MOTHS }, (_, moth) => [
    [-13.9, -5, 18][moth % 3],
    7.2,
    ALLEY.minZ + 1.6,
    moth / MOTHS,
  ]);
  const all = [...steam, ...moths];
  const geometry = new BufferGeometry()
    .setAttribute(
      'position',
      new BufferAttribute(new Float32Array(all.flatMap((each) => each.slice(0, 3))), 3),
    )
    .setAttribute('seed', new BufferAttribute(new Float32Array(all.map((each) => each[3])), 1));
  const material = new ShaderMaterial({
    uniforms: { time: { value: 0 }, pixels: { value: 1 }, opacity: { value: 0 } },
    transparent: true,
    depthWrite: false,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
  return { points: new Points(geometry, material), geometry, material };
}

/** Moths round the lamps, and steam from the drainpipe's spout. */
export function AlleyLife(): ReactNode {
  const { geometry, material, points } = useMemo(createLife, []);
  useDisposable(useMemo(() => ({ geometry, material }), [geometry, material]));
  const invalidate = useThree((state) => state.invalidate);
  const awakeUntil = useRef(0);

  useEffect(() => {
    const listening = new AbortController();
    function wake(): void {
      awakeUntil.current = performance.now() + 1000 * AWAKE_SECONDS;
      invalidate();
    }
    for (const type of ['pointermove', 'pointerdown', 'keydown'])
      addEventListener(type, wake, { capture: true, signal: listening.signal });
    wake();
    return () => listening.abort();
  }, [invalidate]);

  useFrame(({ gl }, seconds) => {
    const { time, pixels, opacity } = material.uniforms;
    const awake = performance.now() < awakeUntil.current;
    // The first frame after an idle period reports that whole period as its duration.
    const step = opacity.value > 0 ? seconds : 1 / 60;
    opacity.value = MathUtils.clamp(opacity.value + (awake ? step : -step) / FADE_SECONDS, 0, 1);
    time.value += step;
    pixels.value = gl.domElement.height / 2;
    if (opacity.value > 0) invalidate();
  });
  return <primitive object={points} name="life" frustumCulled={false} renderOrder={2} />;
}
