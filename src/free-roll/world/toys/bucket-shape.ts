/** The bucket's colliders, and the heap of dice with which it arrives. */
import { Quaternion } from 'cannon-es';
import { createDie, createStatic } from '../../../physics/engine/bodies';
import { box, type ColliderDesc, cylinder, ring } from '../../../physics/engine/shapes';
import { DiceWorld } from '../../../physics/engine/world';
import { symmetryBetween } from '../../../physics/faces';
import { randomRotation } from '../../../physics/maths';
import { type Random, seededRandom } from '../../../physics/random';
import { tube, turnAbout } from '../../../physics/scenery/parts';
import type { Pose, Vec3 } from '../../../physics/types';
import { BUCKET, BUCKET_HANDLE, HANDLE_RADIUS, ROPE } from '../measures';

const { bottomRadius, topRadius, height, wall } = BUCKET;
const STAVES = 16;
const PLASTIC = { friction: 0.12, restitution: 0.25 };
const HEAP_LAYERS = 9;

export function bucketColliders(): ColliderDesc[] {
  const flare = Math.atan2(topRadius - bottomRadius, height);
  const stave = box('lid', [2 * (topRadius + wall / 2) * Math.tan(Math.PI / STAVES), height, wall], {
    position: [0, 0, (bottomRadius + topRadius + wall) / 2],
    rotation: turnAbout('x', flare),
    material: PLASTIC,
  });
  const base = cylinder(
    'lid',
    { radius: bottomRadius + wall, height: 2 * wall },
    { position: [0, -height / 2 - wall, 0], material: PLASTIC },
  );
  return [...ring(STAVES, [stave]), base];
}

export function handleColliders(): ColliderDesc[] {
  const rope = tube('ground', [BUCKET_HANDLE[BUCKET_HANDLE.length - 1], [0, ROPE.topY, 0]], ROPE.radius);
  return [...ring(2, tube('can', BUCKET_HANDLE, HANDLE_RADIUS)), ...rope];
}

/** Places just above the bucket's bottom, at which dice touch nothing however they are turned. */
export const BOTTOM_PLACES: Vec3[] = Array.from({ length: 9 }, (_, index) => {
  const [radius, angle] = [index === 8 ? 0 : 2.2, (index * Math.PI) / 4];
  return [radius * Math.cos(angle), 0.85 - height / 2, radius * Math.sin(angle)];
});

let settledHeap: Pose[] | undefined;

function settleHeap(): Pose[] {
  const random = seededRandom(1);
  const world = new DiceWorld([createStatic(bucketColliders())]);
  for (let layer = 0; layer < HEAP_LAYERS; layer++) {
    for (const [x, , z] of BOTTOM_PLACES) {
      world.addBody(createDie(0, { position: [x, height / 2 + 0.5, z], rotation: randomRotation(random) }));
    }
    for (let step = 0; step < 24; step++) world.tick();
  }
  for (let step = 0; step < 120 && !world.atRest; step++) world.tick();
  return world.dynamicBodies
    .map((die) => die.pose)
    .filter(({ position: [, y] }) => Math.abs(y) < height / 2 - 0.5)
    .sort((a, b) => a.position[1] - b.position[1]);
}

/**
 * A resting heap of up to `count` dice, in the bucket's frame. The heap is always the same shape, but each die
 * is put into it in one of a cube's 24 orientations at random, so every face is equally likely.
 */
export function bucketHeap(count: number, random: Random): Pose[] {
  settledHeap ??= settleHeap();
  return settledHeap.slice(0, count).map(({ position, rotation }) => {
    const quarterTurns = new Quaternion(...turnAbout('y', (Math.floor(random() * 4) * Math.PI) / 2));
    const symmetry = quarterTurns.mult(symmetryBetween(1, 1 + Math.floor(random() * 6)));
    return { position, rotation: new Quaternion(...rotation).mult(symmetry).toArray() };
  });
}
