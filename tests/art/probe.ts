import { readFileSync } from 'node:fs';
import { Mesh, Raycaster, Vector3 } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { unpackModel } from '../../src/stage/canvas/unpack-model';

/** A built model, read as the game reads it. */
export function loadModel(name) {
  const { buffer } = new Uint8Array(readFileSync(`models/${name}.glb`));
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  return loader.parseAsync(buffer, '').then(({ scene }) => unpackModel(scene));
}

/** The first surface of the geometries that a ray meets, with the red of its vertex colour. */
export function probe(geometries, from, direction) {
  const ray = new Raycaster(new Vector3(...from), new Vector3(...direction).normalize());
  const [hit] = ray.intersectObjects(geometries.map((geometry) => new Mesh(geometry)));
  return hit && { ...hit.point, red: hit.object.geometry.getAttribute('color').getX(hit.face.a) };
}
