/** One material draws every finish, so that all dice are one draw call and a new finish compiles nothing. */
import { type IUniform, type Material, MeshLambertMaterial, MeshStandardMaterial } from 'three';
import { ALL_FINISHES, type Finish } from '../../match/finishes';
import type { Quality } from '../canvas/quality';
import { FINISH_PATTERNS, NOISE } from './finish-patterns';

/** `shine` is the die's emissive light, which keeps its colour recognisable in shadow. */
const SURFACES: Record<Finish, [roughness: number, metalness: number, shine: number]> = {
  gloss: [0.1, 0, 0.1],
  matte: [0.9, 0, 0.08],
  metal: [0.24, 0.75, 0.3],
  marble: [0.12, 0, 0.1],
  glow: [0.4, 0, 0.55],
  resin: [0.08, 0, 0.1],
  glitter: [0.14, 0, 0.14],
  bone: [0.42, 0, 0.1],
  wood: [0.5, 0, 0.1],
  pearl: [0.2, 0.15, 0.14],
  gingham: [0.85, 0, 0.1],
  rust: [0.6, 0.3, 0.14],
  tabby: [0.7, 0, 0.12],
  foil: [0.2, 0.6, 0.24],
  brick: [0.9, 0, 0.12],
  ember: [0.6, 0, 0.14],
  gilded: [0.12, 0, 0.12],
};

/** The sides are dimmed, so that the face that counts is always the brightest. */
const SIDE_SHADE = 0.68;
/** With `topFaceOnly`: how bright the sides of a level die are, and how much of its finish's pattern its top keeps. */
const LEVEL = { sideShade: 0.42, pattern: 0.5 };

// `vDie` is the same all over a die, and is rounded to undo interpolation's errors. A varying marked `flat` would
// need no rounding, but Apple's GPUs emulate those slowly.
const VARYINGS = `
  varying float vPip;
  varying float vCalm;
  varying vec3 vLocal;
  varying vec3 vLocalNormal;
  varying vec3 vLocalRay;
  varying vec3 vMirror;
  varying vec4 vDie;
`;

// The model is white with black pips. Each instance has a body colour, a pip colour in `ink`, and a finish.
const PAINT = `
  vec3 up = normalize(vec3(0.0, 1.0, 0.0) * mat3(instanceMatrix));
  float level = topFaceOnly * smoothstep(0.97, 0.998, max(abs(up.x), max(abs(up.y), abs(up.z))));
  float onTop = smoothstep(0.38, 0.42, dot(position, up));
  vPip = (1.0 - color.r) * (1.0 - level * (1.0 - onTop));
  vCalm = level * onTop * ${1 - LEVEL.pattern};
  vColor = vec4(mix(instanceColor, ink, vPip), 1.0);
  float facing = dot(normal, up);
  vColor.rgb *= mix(mix(${SIDE_SHADE}, ${LEVEL.sideShade}, level), 1.0, smoothstep(0.2, 0.9, mix(facing, min(facing, onTop), level)));
  vLocal = position;
  vLocalNormal = normal;
  vLocalRay = ((instanceMatrix * vec4(position, 1.0)).xyz - cameraPosition) * mat3(instanceMatrix);
  vMirror = reflect(normalize(mat3(instanceMatrix) * vLocalRay), normalize(mat3(instanceMatrix) * (normal + 0.45 * position)));
  vDie = vec4(floor(fract(float(gl_InstanceID) * vec3(0.618, 0.414, 0.732)) * 72.0), finish);`;

/** Moulded dice are slightly domed, which spreads the reflections of lamps across each face. */
const DOME = 'vec3 objectNormal = normalize(normal + 0.45 * position * color.r);';

const PATTERNS = ALL_FINISHES.map((finish, index) => {
  const surface = SURFACES[finish].map((value) => value.toFixed(2)).join(', ');
  return `if (finish == ${index}) { surface = vec3(${surface}); ${FINISH_PATTERNS[finish] ?? ''} }`;
}).join('\nelse ');

/** The alley's lamp, its pink and green bulbs, and a window. A polished die catches each on its edges as it turns. */
const LAMPS = [
  ['-0.72, 0.35, -0.6', '1.0, 0.62, 0.25'],
  ['0.55, 0.3, -0.78', '1.0, 0.3, 0.55'],
  ['0.92, -0.1, 0.38', '0.2, 0.85, 0.75'],
  ['-0.8, -0.2, 0.56', '0.45, 0.5, 1.0'],
]
  .map(
    ([from, light]) =>
      `inner += vec3(${light}) * (0.9 - surface.x) * (0.1 + 0.5 * grazing) * smoothstep(0.84, 0.98, dot(mirror, vec3(${from})));`,
  )
  .join('\n');

const COLOUR = `
  vec3 surface = vec3(0.0);
  vec3 body = diffuseColor.rgb;
  vec3 inner = vec3(0.0);
  vec3 seed = floor(vDie.xyz + 0.5) / 8.0;
  int finish = int(vDie.w + 0.5);
  vec3 mirror = normalize(vMirror);
  float grazing = 1.0 - abs(dot(normalize(vLocalRay), normalize(vLocalNormal)));
  ${PATTERNS}
  ${LAMPS}
  body = mix(body, diffuseColor.rgb, vCalm);
  inner *= 1.0 - vCalm;
  // A drilled pip is in shadow just inside its rim. Printed pips stand above the face.
  float sunk = 0.5 - max(abs(vLocal.x), max(abs(vLocal.y), abs(vLocal.z)));
  float rim = sunk < -0.004 ? 1.0 : mix(0.5, 1.0, smoothstep(0.0, 0.016, sunk));
  diffuseColor.rgb = mix(body, diffuseColor.rgb * rim, vPip);`;

/** While `topFaceOnly` is 1, a die that lies level has dark, blank sides and a plainer top, so that it is read at a glance. */
export function createDieMaterial(quality: Quality, topFaceOnly: IUniform<number>): Material {
  const material =
    quality === 'low'
      ? new MeshLambertMaterial({ vertexColors: true })
      : new MeshStandardMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.topFaceOnly = topFaceOnly;
    shader.vertexShader =
      `uniform float topFaceOnly;\nattribute vec3 ink;\nattribute float finish;${VARYINGS}${shader.vertexShader}`
        .replace('#include <color_vertex>', PAINT)
        .replace('#include <beginnormal_vertex>', DOME);
    shader.fragmentShader = `${VARYINGS}${NOISE}${shader.fragmentShader}`
      .replace('#include <color_fragment>', `$&${COLOUR}`)
      // Pips are matte, because a highlight would make a dark pip look light.
      .replace('#include <roughnessmap_fragment>', 'float roughnessFactor = max(surface.x, 0.7 * vPip);')
      .replace('#include <metalnessmap_fragment>', 'float metalnessFactor = surface.y * (1.0 - vPip);')
      // The sky is dim so that it doesn't wash colours out, but a polished die should still mirror its lamps.
      .replace(
        '#include <aomap_fragment>',
        '$&\nreflectedLight.indirectSpecular *= 1.0 + 1.2 * (1.0 - vPip) * (1.0 - surface.y);',
      )
      .replace(
        '#include <emissivemap_fragment>',
        'totalEmissiveRadiance = diffuseColor.rgb * mix(surface.z, 0.22, vPip) + inner * (1.0 - vPip);',
      );
  };
  return material;
}
