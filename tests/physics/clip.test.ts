import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { decodeClip, emptyPose, encodeClip, poseAt, turnToFaces } from '../../src/physics/clip';
import { topFace } from '../../src/physics/faces';
import { randomGesture } from '../../src/physics/gesture';
import { distance } from '../../src/physics/maths';
import { seededRandom } from '../../src/physics/random';
import { throwDice } from '../../src/physics/throw';

function thrown(dice, arena = 'tray') {
  const random = seededRandom(dice);
  return throwDice({
    seed: 7,
    arena,
    gestures: Array.from({ length: dice }, (_, lane) => randomGesture(random, lane, dice)),
  });
}

const clip = thrown(3);

describe('poseAt', () => {
  test('holds the first and last poses outside the clip, and fills the pose that it is given', () => {
    const out = emptyPose();
    expect(poseAt(clip, 2, -5, out)).toBe(out);
    expect(out.position).toEqual([...clip.poses.slice(14, 17)]);
    expect(poseAt(clip, 2, Infinity).position).toEqual([...clip.poses.slice(-7, -4)]);
  });

  test('flies evenly at 144 Hz', () => {
    const poses = Array.from({ length: 12 }, (_, frame) => poseAt(clip, 0, frame / 144));
    const strides = poses.slice(1).map(({ position }, frame) => poses[frame].position[2] - position[2]);
    expect(Math.max(...strides) / Math.min(...strides)).toBeLessThan(1.03);
    for (const { rotation } of poses) expect(Math.hypot(...rotation)).toBeCloseTo(1, 9);
  });
});

test.each([1, 2, 3, 4, 5, 6])('turnToFaces ends on %i by the same motion', (face) => {
  const faces = [face, 7 - face, clip.faces[2]];
  const turned = turnToFaces(clip, faces);
  expect(faces.map((_, die) => topFace(poseAt(turned, die, turned.seconds).rotation).face)).toEqual(faces);
  expect(turned.faces).toEqual(faces);
  for (const time of [0, 0.3, 0.6]) {
    const [before, after] = [poseAt(clip, 0, time), poseAt(turned, 0, time)];
    expect(after.position).toEqual(before.position);
    expect(topFace(after.rotation).tilt).toBeCloseTo(topFace(before.rotation).tilt, 3);
  }
});

describe('an encoded clip', () => {
  test('keeps faces and events, and poses to a hair', () => {
    const pour = { ...thrown(90, 'dumpster'), rethrows: [{ time: 0.5, die: 7, reason: 'lost' }] };
    const copy = decodeClip(encodeClip(pour));
    expect(copy).toMatchObject({ faces: pour.faces, seconds: pour.seconds, rethrows: pour.rethrows });
    expect(pour.poses.every((value, at) => Math.abs(value - copy.poses[at]) < 0.002)).toBe(true);
    pour.impacts.forEach(({ time, die, surface, position }, index) => {
      expect(copy.impacts[index]).toMatchObject({ time, die, surface });
      expect(distance(copy.impacts[index].position, position)).toBeLessThan(0.12);
    });
  });

  test('of one die fits in a link', () => {
    expect(encodeClip(thrown(1)).length).toBeLessThan(700);
  });

  test('is refused if it claims a face that is not on top', () => {
    expect(() => decodeClip(encodeClip({ ...clip, faces: clip.faces.map((face) => 7 - face) }))).toThrow(
      /not the one on top/,
    );
  });

  test('is refused when cut short, or of another version', () => {
    const bytes = encodeClip(clip);
    for (const length of [0, 3, 40, bytes.length - 20])
      expect(() => decodeClip(bytes.slice(0, length))).toThrow(/can't be read/);
    expect(() => decodeClip(bytes.with(0, 9))).toThrow(/version/);
  });

  test('with any byte changed is refused, or still plays', () => {
    const bytes = encodeClip(clip);
    const plain = inflateSync(bytes.subarray(5));
    const survives = fc.property(fc.nat(plain.length - 1), fc.nat(255), (at, byte) => {
      const changed = Uint8Array.from([...bytes.subarray(0, 5), ...deflateSync(plain.with(at, byte))]);
      let copy = clip;
      try {
        copy = decodeClip(changed);
      } catch (error) {
        expect(error.message).toMatch(/can't be read/);
      }
      expect(copy.faces.map((_, die) => topFace(poseAt(copy, die, copy.seconds).rotation).face)).toEqual(
        copy.faces,
      );
    });
    fc.assert(survives, { seed: 1, numRuns: 200 });
  });
});
