import { Box3, BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { expect, test } from 'vitest';
import { TIN } from '../../src/free-roll/world/measures';
import { bucketColliders, handleColliders } from '../../src/free-roll/world/toys/bucket-shape';
import { createStatic } from '../../src/physics/engine/bodies';
import { collide } from '../../src/physics/engine/collision/collide';
import { Manifold } from '../../src/physics/engine/collision/manifold';
import { POINT } from '../../src/physics/engine/layout';
import { cylinder, sphere } from '../../src/physics/engine/shapes';
import { between } from '../../src/physics/maths';
import { seededRandom } from '../../src/physics/random';
import { alleyPieces } from '../../src/physics/scenery/alley';
import { canColliders, canLidColliders } from '../../src/physics/scenery/can';
import { dumpsterColliders } from '../../src/physics/scenery/dumpster';
import { lidColliders } from '../../src/physics/scenery/lid';
import { loadModel } from './probe';

const [dumpster, can, alley, toys] = await Promise.all(['dumpster', 'can', 'alley', 'toys'].map(loadModel));
const BALL = 0.5;
const ball = createStatic([sphere('die', BALL)]);
const manifold = new Manifold();

function gapToColliders(colliders, point) {
  ball.setPose({ position: point.toArray(), rotation: [0, 0, 0, 1] });
  manifold.margin = 99;
  return Math.min(
    ...colliders.map((collider) => {
      manifold.normal.fill(0);
      collide(ball.colliders[0], collider, manifold);
      return manifold.points[POINT.POINT_GAP];
    }),
  );
}

/** A model's triangles, with plain coordinates in place of its packed ones. */
function treeOf(geometry) {
  const packed = geometry.getAttribute('position');
  const points = Array.from({ length: packed.count }, (_, k) => new Vector3().fromBufferAttribute(packed, k));
  const positions = new BufferAttribute(new Float32Array(points.flatMap((point) => point.toArray())), 3);
  return new MeshBVH(
    new BufferGeometry().setAttribute('position', positions).setIndex(geometry.index.clone()),
  );
}

test.each([
  ['dumpster', dumpsterColliders(), [dumpster.body], [-14, 1.3, -7, 1, 7, 7]],
  [
    'lid',
    lidColliders(),
    [dumpster.lid, dumpster.mat, dumpster.pane, dumpster.outside],
    [0, 3, -6, 14, 7, 6],
  ],
  ['bucket', [...bucketColliders(), ...handleColliders()], [toys.bucket, toys.handle], [-5, -5, -5, 5, 9, 5]],
  ['tin can', [cylinder('can', TIN)], [toys.tin, toys.tinPaper], [-2, -2, -2, 2, 2, 2]],
  ['can', [...canColliders(), ...canLidColliders()], [can.can], [14, 0.5, -6, 21, 6, 8]],
  [
    'alley',
    alleyPieces().flat(),
    [alley.ground, alley.walls, alley.clutter, alley.grate],
    [-21, 0.6, -7, 23, 4, 7],
  ],
])(
  'a ball that comes at the %s from any side touches its colliders where it touches the model',
  (_name, descs, models, area) => {
    const { colliders } = createStatic(descs);
    const trees = models.map(treeOf);
    const { min, max } = new Box3().setFromArray(area);
    const random = seededRandom(1);
    const errors = [];
    while (errors.length < 200) {
      const point = new Vector3(...['x', 'y', 'z'].map((axis) => between(random, min[axis], max[axis])));
      const gap = gapToColliders(colliders, point);
      const drawnGap = Math.min(...trees.map((tree) => tree.closestPointToPoint(point).distance)) - BALL;
      if (gap > -0.4 && Math.min(Math.abs(gap), Math.abs(drawnGap)) < 0.15)
        errors.push(Math.abs(gap - drawnGap));
    }
    errors.sort((a, b) => a - b);
    // Dents, pleats and weeds have no colliders of their own.
    expect(errors[100]).toBeLessThan(0.04);
    expect(errors[180]).toBeLessThan(0.2);
    expect(errors[196]).toBeLessThan(0.4);
  },
);
