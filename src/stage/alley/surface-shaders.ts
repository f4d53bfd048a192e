/** The scenery's own shaders: wear on painted things, the clear pane, and the glow round a lamp. */
import { AdditiveBlending, type Material, ShaderMaterial, type Texture } from 'three';

/** The wear texture's side, in die sides. */
const WEAR_SIDE = 7.5;

// The texture is mid grey where paint is sound, darker for dirt and lighter for scratches. On a wall it is
// stretched downward, so that stains run.
const WEAR = `
  vec3 facing = abs(vWearNormal);
  vec2 place = facing.y > 0.6 ? vWearAt.xz : vec2(facing.x > facing.z ? vWearAt.z : vWearAt.x, 0.45 * vWearAt.y);
  float mark = worn * (sqrt(texture2D(wear, place / ${WEAR_SIDE}).g) - 0.465) * 2.;
  // The same marks, far smaller, are the grain of the plastic or the paint. It shows only close up.
  mark += 0.5 * (sqrt(texture2D(wear, place.yx / 0.9).g) - 0.465);
  diffuseColor.rgb *= mix(vec3(1.), vec3(0.3, 0.2, 0.16), clamp(-1.3 * mark, 0., 1.));
  diffuseColor.rgb = mix(diffuseColor.rgb, 0.22 + 0.7 * diffuseColor.rgb, clamp(mark, 0., 1.));`;

/** Scuffs and stains any shape, with no texture coordinates of its own. `worn` is how strongly, from 0 to 1. */
export function withWear(material: Material, wear: Texture, worn: number): Material {
  material.onBeforeCompile = (shader) => {
    const varyings = 'varying vec3 vWearAt, vWearNormal;\n';
    Object.assign(shader.uniforms, { wear: { value: wear }, worn: { value: worn } });
    shader.vertexShader = `${varyings}${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '$&\nvWearAt = position;\nvWearNormal = normal;',
    );
    shader.fragmentShader =
      `uniform sampler2D wear;\nuniform float worn;\n${varyings}${shader.fragmentShader}`
        .replace('#include <color_fragment>', `$&${WEAR}`)
        .replace('#include <roughnessmap_fragment>', '$&\nroughnessFactor += 0.5 * abs(mark);');
  };
  return material;
}

/** Clear plastic that bows a little. It mirrors the alley's lamps, so its glints move as the camera does. */
export function createPaneMaterial(): Material {
  return new ShaderMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    vertexShader: `
      varying vec3 vMirror;
      varying float vEdge;
      void main() {
        vec3 world = (modelMatrix * vec4(position, 1.)).xyz;
        vec3 bowed = mat3(modelMatrix) * normalize(vec3(0.035 * (position.x - 6.7), 0.05 * (position.y - 5.5), 1.));
        vMirror = reflect(normalize(world - cameraPosition), bowed);
        vEdge = color.r;
        gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.);
      }`,
    fragmentShader: `
      varying vec3 vMirror;
      varying float vEdge;
      void main() {
        float across = 9. * vMirror.x + 5. * vMirror.y;
        float glint = pow(0.5 + 0.5 * sin(across), 6.) * (0.6 + 0.4 * sin(3.3 * across));
        vec3 tint = mix(vec3(0.7, 0.88, 1.), vec3(1., 0.86, 0.7), glint);
        gl_FragColor = vec4(tint, 0.03 + 0.08 * glint + vEdge * (0.2 + 0.45 * glint));
      }`,
  });
}

/** Light that fades smoothly from the middle of a square, in its vertices' colour. */
export function createHaloMaterial(): Material {
  return new ShaderMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
    vertexShader: `
      varying vec2 vPoint;
      varying vec3 vLight;
      void main() {
        vPoint = uv * 2. - 1.;
        vLight = sqrt(color.rgb);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
      }`,
    fragmentShader: `
      varying vec2 vPoint;
      varying vec3 vLight;
      void main() {
        gl_FragColor = vec4(0.7 * vLight * pow(max(0., 1. - length(vPoint)), 2.4), 1.);
      }`,
  });
}
