import { readFileSync } from 'node:fs';
import { Mesh, Raycaster, Vector3 } from 'three';
import { ModelLoader } from '../../src/stage/canvas/model-loader';

/** A built model, read as the game reads it. */
export function loadModel(name) {
  return new ModelLoader().parse(new Uint8Array(readFileSync(`models/${name}.glb`)).buffer);
}

/** The first surface of the geometries that a ray meets, with the red of its vertex colour. */
export function probe(geometries, from, direction) {
  const ray = new Raycaster(new Vector3(...from), new Vector3(...direction).normalize());
  const [hit] = ray.intersectObjects(geometries.map((geometry) => new Mesh(geometry)));
  return hit && { ...hit.point, red: hit.object.geometry.getAttribute('color').getX(hit.face.a) };
}
