import { MeshLambertMaterial } from 'three';

/** Soft and matte, with a warm rim of light that lifts a figure or a limb off what is behind it. */
export const FUR_SHEEN = `
  float rim = pow(1. - clamp(dot(normal, normalize(vViewPosition)), 0., 1.), 2.5);
  totalEmissiveRadiance = diffuseColor.rgb * 0.1 + rim * (0.07 + 0.4 * diffuseColor.rgb) * vec3(1., 0.8, 0.7);`;

export function createFurMaterial(): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace('#include <emissivemap_fragment>', FUR_SHEEN);
  };
  return material;
}
