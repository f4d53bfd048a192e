import { Document, Logger, NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { reorder } from '@gltf-transform/functions';
import { MeshoptEncoder } from 'meshoptimizer';
import type { Part } from './shapes';

/** Packs named parts as the nodes of one binary glTF file, with positions quantised to `step`. */
export async function packModel(parts: Record<string, Part>, step = 0.02): Promise<Uint8Array> {
  const document = new Document().setLogger(new Logger(Logger.Verbosity.WARN));
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const material = document.createMaterial().setMetallicFactor(0).setRoughnessFactor(0.4);
  const store = (type: 'SCALAR' | 'VEC2' | 'VEC3') =>
    document.createAccessor().setType(type).setBuffer(buffer);

  for (const [name, part] of Object.entries(parts)) {
    const scaled = (key: string, by: number): number[] =>
      Array.from(part.getAttribute(key).array, (value) => Math.round(value * by));
    const uvs = Array.from(part.getAttribute('uv').array);
    const tiles = uvs.some((value) => value < 0 || value > 1);
    const uv = tiles ? new Float32Array(uvs) : new Uint16Array(scaled('uv', 65535));
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(store('SCALAR').setArray(new Uint16Array(part.getIndex()?.array ?? [])))
      .setAttribute('POSITION', store('VEC3').setArray(new Int16Array(scaled('position', 1 / step))))
      .setAttribute(
        'COLOR_0',
        store('VEC3')
          .setArray(new Uint8Array(scaled('color', 255)))
          .setNormalized(true),
      )
      .setAttribute('TEXCOORD_0', store('VEC2').setArray(uv).setNormalized(!tiles));
    if (part.hasAttribute('normal')) {
      primitive.setAttribute(
        'NORMAL',
        store('VEC3')
          .setArray(new Int8Array(scaled('normal', 127)))
          .setNormalized(true),
      );
    }
    const mesh = document.createMesh().addPrimitive(primitive);
    scene.addChild(document.createNode(name).setMesh(mesh).setScale([step, step, step]));
  }

  await MeshoptEncoder.ready;
  await document.transform(reorder({ encoder: MeshoptEncoder, target: 'size', cleanup: false }));
  for (const accessor of document.getRoot().listAccessors()) {
    if (accessor.listParents().length === 1) accessor.dispose();
  }
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  return new NodeIO()
    .registerExtensions([KHRMeshQuantization, EXTMeshoptCompression])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}
