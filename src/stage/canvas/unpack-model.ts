import { BufferAttribute, type BufferGeometry, Mesh, type Object3D } from 'three';

/** A file's geometries by node name, in the units of `physics/measures.ts`. */
export type Model = Record<string, BufferGeometry>;

/** It changes the scene's geometries, so call it once for each file. */
export function unpackModel(scene: Object3D): Model {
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
