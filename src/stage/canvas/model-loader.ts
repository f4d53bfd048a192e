import { BufferAttribute, type BufferGeometry, Loader, Mesh } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** A file's geometries by node name, in the units of `physics/measures.ts`. */
export type Model = Record<string, BufferGeometry>;

export class ModelLoader extends Loader<Model> {
  private readonly gltf = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);

  override load(url: string, onLoad: (model: Model) => void, _?: unknown, onError?: (e: unknown) => void) {
    this.gltf.loadAsync(url).then(unpack).then(onLoad, onError);
  }

  parse(file: ArrayBuffer): Promise<Model> {
    return this.gltf.parseAsync(file, '').then(unpack);
  }
}

function unpack({ scene }: GLTF): Model {
  const model: Model = {};
  for (const node of scene.children) {
    if (!(node instanceof Mesh)) continue;
    const geometry: BufferGeometry = node.geometry;
    // Positions are quantised integers, so they become floats before the node's scale is applied.
    const packed = geometry.getAttribute('position');
    const position = new BufferAttribute(new Float32Array(packed.count * 3), 3);
    for (let i = 0; i < packed.count; i++) position.setXYZ(i, packed.getX(i), packed.getY(i), packed.getZ(i));
    node.updateMatrix();
    geometry.setAttribute('position', position.applyMatrix4(node.matrix));
    // Scenery is stored without normals, and split along its creases.
    if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
    geometry.computeBoundingBox();
    geometry.computeBoundingSphere();
    model[node.name] = geometry;
  }
  return model;
}
