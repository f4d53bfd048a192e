import { Color, FrontSide, Quaternion, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { join, type Part, range, tint } from './shapes';

const RAYS = 48;
/** A small number of shades compresses well, and still looks smooth between vertices. */
const SHADES = 14;
const DEEPEST = new Color(0.2, 0.16, 0.3);
const FORWARD = new Vector3(0, 0, 1);

/** Sample directions: a golden spiral over the hemisphere, cosine-weighted toward the normal. */
const DIRECTIONS = range(RAYS).map((i) => {
  const out = Math.sqrt((i + 0.5) / RAYS);
  return new Vector3(out * Math.cos(i * 2.39996), out * Math.sin(i * 2.39996), Math.sqrt(1 - out * out));
});

/** Darkens a part's vertex colours where it, or the things `around` it, hide the sky. */
export function occlude(part: Part, reach: number, around: Part[] = []): Part {
  const tree = new MeshBVH(join(part, around));
  const shaded = part.clone();
  shaded.computeVertexNormals();
  return tint(part, (point, i) => {
    const normal = new Vector3().fromBufferAttribute(shaded.getAttribute('normal'), i);
    const turn = new Quaternion().setFromUnitVectors(FORWARD, normal);
    const origin = point.addScaledVector(normal, 0.06);
    let hidden = 0;
    for (const direction of DIRECTIONS) {
      const hit = tree.raycastFirst(
        new Ray(origin, direction.clone().applyQuaternion(turn)),
        FrontSide,
        0,
        reach,
      );
      if (hit) hidden += 1 - (hit.distance / reach) ** 2;
    }
    return new Color(1, 1, 1).lerp(DEEPEST, Math.round((hidden / RAYS) * SHADES) / SHADES);
  });
}
