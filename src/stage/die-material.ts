import { type Material, MeshLambertMaterial, MeshStandardMaterial } from 'three';
import type { Finish } from '../match/finishes';
import type { Quality } from './quality';

/** `shine` is the die's emissive light, which keeps its colour recognisable in shadow. */
const LOOKS: Record<Finish, { roughness: number; metalness: number; shine: number; veins: number }> = {
  gloss: { roughness: 0.2, metalness: 0, shine: 0.1, veins: 0 },
  matte: { roughness: 0.9, metalness: 0, shine: 0.08, veins: 0 },
  metal: { roughness: 0.3, metalness: 0.85, shine: 0.16, veins: 0 },
  marble: { roughness: 0.16, metalness: 0, shine: 0.1, veins: 1 },
  glow: { roughness: 0.4, metalness: 0, shine: 0.9, veins: 0 },
};

/** The sides are dimmed, so that the face that counts is always the brightest. */
const SIDE_SHADE = 0.68;

const VARYINGS = 'varying float vPip;\nvarying vec3 vLocal;\n';

// The model is white with black pips. Each instance has a body colour, and a pip colour in `ink`.
const PAINT = `
  vPip = 1.0 - color.r;
  vColor = vec4(mix(instanceColor, ink, vPip), 1.0);
  vColor.rgb *= mix(${SIDE_SHADE}, 1.0, smoothstep(0.2, 0.9, normalize(mat3(instanceMatrix) * normal).y));
  vLocal = position + instanceColor * 3.0;`;

const VEINS = `
  vec3 swirl = vLocal * 3.5 + 1.1 * sin(vLocal.yzx * 4.0 + sin(vLocal.zxy * 7.0));
  float vein = smoothstep(0.2, 1.0, sin(swirl.x + swirl.y + swirl.z));
  vec3 veinColour = mix(diffuseColor.rgb, vec3(0.5), 0.3);
  diffuseColor.rgb = mix(diffuseColor.rgb, veinColour, vein * (1.0 - vPip));`;

export function createDieMaterial(quality: Quality, finish: Finish): Material {
  const { roughness, metalness, shine, veins } = LOOKS[finish];
  const material =
    quality === 'low'
      ? new MeshLambertMaterial({ vertexColors: true })
      : new MeshStandardMaterial({ vertexColors: true, roughness, metalness });
  material.customProgramCacheKey = () => `die-${finish}`;
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute vec3 ink;\n${VARYINGS}${shader.vertexShader}`.replace(
      '#include <color_vertex>',
      PAINT,
    );
    shader.fragmentShader = `${VARYINGS}${shader.fragmentShader}`
      .replace('#include <color_fragment>', `$&${veins ? VEINS : ''}`)
      // Pips are matte, because a highlight would make a dark pip look light.
      .replace('#include <roughnessmap_fragment>', '$&\nroughnessFactor = max(roughnessFactor, 0.7 * vPip);')
      .replace('#include <metalnessmap_fragment>', '$&\nmetalnessFactor *= 1.0 - vPip;')
      .replace(
        '#include <emissivemap_fragment>',
        `totalEmissiveRadiance = diffuseColor.rgb * (${shine.toFixed(2)} + 0.12 * vPip);`,
      );
  };
  return material;
}
