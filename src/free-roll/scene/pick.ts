/** Finds what is under the pointer. */
import { type Object3D, type Ray, Raycaster, type Scene, Vector3 } from 'three';
import type { DrawnBody, DrawnWorld } from '../presenter/drawn-world';

export type Picked =
  { thing: 'die' | 'tin'; body: DrawnBody } | { thing: 'lid' | 'dumpster' | 'bucket'; point: Vector3 };

const RADIUS = { die: 0.62, tin: 1.1 };
/** A near miss counts only if the die is at most this far behind the toy that was hit. */
const BEHIND_TOY = 2.5;
const raycaster = new Raycaster();
const centre = new Vector3();

function isWithin(object: Object3D | null, name: string): boolean {
  return object !== null && (object.name === name || isWithin(object.parent, name));
}

function toyUnder(ray: Ray, scene: Scene) {
  raycaster.ray.copy(ray);
  const toys = ['dumpster', 'bucket'].flatMap((name) => scene.getObjectByName(name) ?? []);
  const hit = raycaster.intersectObjects(toys).find(({ object }) => object.visible && object.name !== 'pane');
  const thing =
    (['lid', 'bucket'] as const).find((name) => isWithin(hit?.object ?? null, name)) ?? 'dumpster';
  return hit && ({ thing, point: hit.point, distance: hit.distance } as const);
}

/** `slack` is the angle in radians by which a small thing may be missed, as a finger is larger than a die. */
export function pick(ray: Ray, slack: number, drawn: DrawnWorld, scene: Scene): Picked | undefined {
  const toy = toyUnder(ray, scene);
  const toyDistance = toy?.distance ?? Infinity;
  let best: { picked: Picked; miss: number; distance: number } | undefined;
  for (const thing of ['die', 'tin'] as const) {
    for (const body of thing === 'die' ? drawn.dice : drawn.tins) {
      const distance = ray.origin.distanceTo(centre.fromArray(body.position));
      const miss = Math.max(0, ray.distanceToPoint(centre) - RADIUS[thing]) / distance;
      if (miss > slack || distance > toyDistance + (miss > 0 ? BEHIND_TOY : RADIUS[thing])) continue;
      // The bucket is held by its dice too, or a full one would be hard to take hold of.
      if (drawn.bucket && toy?.thing === 'bucket') continue;
      if (!best || miss < best.miss || (miss === best.miss && distance < best.distance)) {
        best = { picked: { thing, body }, miss, distance };
      }
    }
  }
  return best?.picked ?? toy;
}
