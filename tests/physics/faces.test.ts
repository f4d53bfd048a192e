import { Quaternion, Vec3 } from 'cannon-es';
import { describe, expect, test } from 'vitest';
import { nearestUpright, rotationShowing, topFace } from '../../src/physics/faces';
import { randomRotation } from '../../src/physics/maths';
import { FACE_NORMALS } from '../../src/physics/measures';
import { seededRandom } from '../../src/physics/random';

const QUARTER = Math.PI / 2;
const turn = (axis, angle) => new Quaternion().setFromAxisAngle(axis, angle);
const likeness = (a, b) => a.reduce((sum, part, k) => sum + part * b[k], 0);

// Each face is brought up by hand, independently of the code under test.
const BRING_UP = [
  turn(Vec3.UNIT_X, 0),
  turn(Vec3.UNIT_X, -QUARTER),
  turn(Vec3.UNIT_Z, QUARTER),
  turn(Vec3.UNIT_Z, -QUARTER),
  turn(Vec3.UNIT_X, QUARTER),
  turn(Vec3.UNIT_X, Math.PI),
];
const ORIENTATIONS = BRING_UP.flatMap((up, index) =>
  [0, 1, 2, 3].map((quarters) => ({
    face: index + 1,
    quarters,
    rotation: turn(Vec3.UNIT_Y, quarters * QUARTER).mult(up),
  })),
);

describe.each(ORIENTATIONS)('face $face up, turned $quarters quarters', ({ face, rotation }) => {
  test('is read, flat or leaning', () => {
    expect(topFace(rotation.toArray())).toEqual({ face, tilt: expect.closeTo(0, 5) });
    const leaning = turn(new Vec3(0.6, 0, 0.8), 0.5).mult(rotation);
    expect(topFace(leaning.toArray())).toEqual({ face, tilt: expect.closeTo(0.5, 5) });
  });

  test('is the upright nearest to itself twisted', () => {
    const twisted = turn(Vec3.UNIT_Y, 0.7).mult(rotation).toArray();
    expect(likeness(nearestUpright(twisted, face), rotation.toArray())).toBeCloseTo(1);
  });
});

test.each([1, 2, 3, 4, 5, 6])('rotationShowing(%i) puts that face up, square to the axes', (face) => {
  const rotation = new Quaternion(...rotationShowing(face));
  expect(rotation.vmult(new Vec3(...FACE_NORMALS[face - 1])).y).toBeCloseTo(1);
  for (const part of rotation.vmult(new Vec3(1, 1, 1)).toArray()) expect(Math.abs(part)).toBeCloseTo(1);
});

test('there is no seventh face', () => {
  expect(() => rotationShowing(7)).toThrow(/1 to 6/);
});

test('starting orientations are uniform over all rotations', () => {
  // Then an axis lands evenly over the sphere, so its height is uniform from -1 to 1.
  const random = seededRandom(1);
  for (const axis of [Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z]) {
    const heights = Array.from(
      { length: 4000 },
      () => new Quaternion(...randomRotation(random)).vmult(axis).y,
    );
    for (const level of [-0.8, -0.4, 0, 0.4, 0.8]) {
      const share = heights.filter((height) => height < level).length / heights.length;
      expect(Math.abs(share - (level + 1) / 2)).toBeLessThan(0.025);
    }
  }
});
