/** Finds what is under the pointer. */
import { type Object3D, Ray, Raycaster, type Scene, Vector3 } from 'three';
import type { DrawnBody, DrawnWorld } from '../presenter/drawn-world';

export type Picked =
  { thing: 'die' | 'tin'; body: DrawnBody } | { thing: 'lid' | 'dumpster' | 'bucket'; point: Vector3 };

const RADIUS = { die: 0.62, tin: 1.1 };
/** Behind the wall of a full bin there are dozens, and each costs a ray cast. */
const MOST_TRIED = 6;
const raycaster = new Raycaster();
const centre = new Vector3();

function isWithin(object: Object3D | null, name: string): boolean {
  return object !== null && (object.name === name || isWithin(object.parent, name));
}

function toyUnder(ray: Ray, drawn: DrawnWorld, scene: Scene) {
  raycaster.ray.copy(ray);
  const toys = ['dumpster', 'bucket'].flatMap((name) => scene.getObjectByName(name) ?? []);
  // The hand can reach over the lid's clear pane, but not when the lid is shut.
  const isSolid = (object: Object3D): boolean => object.name !== 'pane' || drawn.lidAngle > Math.PI / 2;
  const hit = raycaster.intersectObjects(toys).find(({ object }) => object.visible && isSolid(object));
  const thing =
    (['lid', 'bucket'] as const).find((name) => isWithin(hit?.object ?? null, name)) ?? 'dumpster';
  return hit && ({ thing, point: hit.point, distance: hit.distance } as const);
}

/** `slack` is the angle in radians by which a small thing may be missed, as a finger is larger than a die. */
export function pick(ray: Ray, slack: number, drawn: DrawnWorld, scene: Scene): Picked | undefined {
  const toy = toyUnder(ray, drawn, scene);
  // The bucket is held by its dice too, or a full one would be hard to take hold of.
  if (toy?.thing === 'bucket') return toy;

  const near = (['die', 'tin'] as const).flatMap((thing) =>
    (thing === 'die' ? drawn.dice : drawn.tins).flatMap((body: DrawnBody) => {
      const distance = ray.origin.distanceTo(centre.fromArray(body.position));
      const miss = Math.max(0, ray.distanceToPoint(centre) - RADIUS[thing]) / distance;
      return miss <= slack ? [{ thing, body, miss, distance }] : [];
    }),
  );
  const isInSight = ({ body, distance }: (typeof near)[number]): boolean => {
    const toTop = centre
      .fromArray(body.position)
      .setY(body.position[1] + 0.4)
      .sub(ray.origin)
      .normalize();
    return (toyUnder(new Ray(ray.origin, toTop), drawn, scene)?.distance ?? Infinity) > distance - 0.5;
  };
  near.sort((a, b) => a.miss - b.miss || a.distance - b.distance);
  return near.slice(0, MOST_TRIED).find(isInSight) ?? toy;
}
