/** The sky and the lamps that shiny things reflect. */
import {
  BackSide,
  BufferAttribute,
  Color,
  Mesh,
  MeshBasicMaterial,
  PMREMGenerator,
  Scene,
  SphereGeometry,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

const ZENITH = new Color('#aab4ff');
const HORIZON = new Color('#ffc9a6');
const GROUND = new Color('#5b4658');

const BULB_COLOURS = ['#ffd873', '#ff8fb8', '#7fe6d0', '#ffab5e'];

/** What glossy things reflect: position, radius, colour and brightness. */
const GLOWS = [
  [[-5, 6.5, 4], 1.7, '#ffe2b0', 9],
  [[7, 3, 4], 1.3, '#9fc4ff', 4],
  [[-6, 4, -5], 1, '#ffb45e', 9],
  // The string of party bulbs. They are close enough to run together, as one round spot could be taken for a pip.
  ...Array.from({ length: 29 }, (_, bulb) => {
    const x = 0.5 * (bulb - 14);
    return [[x, 4.4 + 0.05 * x * x, -7], 0.17, BULB_COLOURS[(bulb >> 1) % BULB_COLOURS.length], 11] as const;
  }),
] as const;

export function renderDusk(gl: WebGLRenderer): WebGLRenderTarget {
  const dome = new SphereGeometry(20, 16, 12);
  const normals = dome.getAttribute('normal');
  const colours = new BufferAttribute(new Float32Array(normals.count * 3), 3);
  for (let i = 0; i < normals.count; i++) {
    const up = normals.getY(i);
    const { r, g, b } = HORIZON.clone().lerp(up > 0 ? ZENITH : GROUND, Math.min(1, Math.abs(up) * 1.8));
    colours.setXYZ(i, r, g, b);
  }
  dome.setAttribute('color', colours);
  const meshes = [new Mesh(dome, new MeshBasicMaterial({ vertexColors: true, side: BackSide }))];
  for (const [[x, y, z], radius, colour, brightness] of GLOWS) {
    const color = new Color(colour).multiplyScalar(brightness);
    meshes.push(
      new Mesh(new SphereGeometry(radius, 12, 8).translate(x, y, z), new MeshBasicMaterial({ color })),
    );
  }
  const generator = new PMREMGenerator(gl);
  const target = generator.fromScene(new Scene().add(...meshes), 0, 0.1, 50, { size: 128 });
  generator.dispose();
  for (const { geometry, material } of meshes) {
    geometry.dispose();
    material.dispose();
  }
  return target;
}
