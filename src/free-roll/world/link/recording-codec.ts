/**
 * Packs a recording into bytes for a link. The format is a count of 16-bit numbers in four bytes, then those
 * numbers, deflated: their low bytes, and then their high bytes. docs/records.md lists the numbers.
 */
import { Quaternion } from 'cannon-es';
import { deflateSync, inflateSync } from 'fflate';
import { nearestUpright, topFace } from '../../../physics/faces';
import { clamp } from '../../../physics/maths';
import type { Impact, Quat, Surface } from '../../../physics/types';
import { CAPACITY } from '../measures';
import { FIRST_DIE_ID, ID, idAt, RECORD_SIZE, type Recording, readPose, SLOT, slotCount } from '../snapshot';

const HEADER = 4;
const MAX_NUMBERS = 2 ** 21;
/** Quantisation steps per unit, for each number of a record. */
const SCALES = [128, 128, 128, 512, 512, 512, 512, 1];
const SURFACES: Surface[] = ['die', 'lid', 'ground', 'wall', 'dumpster', 'can'];
const MAX_FRAMES = 700;
const MAX_COORDINATE = 250;

function pack(numbers: number[]): Uint8Array {
  const planes = new Uint8Array(2 * numbers.length);
  Int16Array.from(numbers).forEach((number, index) => {
    // Folding the sign into the lowest bit leaves the high byte of a small number empty.
    const folded = (number << 1) ^ (number >> 15);
    planes[index] = folded;
    planes[numbers.length + index] = folded >> 8;
  });
  const packed = deflateSync(planes);
  const bytes = new Uint8Array(HEADER + packed.length);
  new DataView(bytes.buffer).setUint32(0, numbers.length);
  bytes.set(packed, HEADER);
  return bytes;
}

function unpack(bytes: Uint8Array): Int16Array | null {
  try {
    const count = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
    if (count > MAX_NUMBERS) return null;
    const planes = inflateSync(bytes.subarray(HEADER), { out: new Uint8Array(2 * count) });
    if (planes.length !== 2 * count) return null;
    return Int16Array.from({ length: count }, (_, index) => {
      const folded = planes[index] | (planes[count + index] << 8);
      return (folded >> 1) ^ -(folded & 1);
    });
  } catch {
    return null;
  }
}

/** A die that lies nearly on an edge is turned just enough that rounding can't change its top face. */
function keepingFace(rotation: Quat): Quat {
  const { face, tilt } = topFace(rotation);
  if (tilt < 0.7) return rotation;
  const upright = new Quaternion(...nearestUpright(rotation, face));
  return new Quaternion(...rotation).slerp(upright, 0.012).toArray();
}

/** The snapshots must be `1 / rate` seconds apart, and the first at time 0. */
export function encodeRecording({ snapshots, impacts }: Recording, rate: number): Uint8Array {
  const frames = snapshots.map(({ records }) => records);
  const last = frames[frames.length - 1].slice();
  frames[frames.length - 1] = last;
  for (let slot = SLOT.dice; slot < slotCount(last); slot++) {
    last.set(keepingFace(readPose(last, slot).rotation), slot * RECORD_SIZE + 3);
  }
  const slots = Math.max(...frames.map(slotCount));
  const numbers = [slots, frames.length, rate, impacts.length];
  // Each number is stored as its second difference over time, which is tiny except at a bounce.
  for (let part = 0; part < RECORD_SIZE; part++) {
    for (let slot = 0; slot < slots; slot++) {
      let [value, speed] = [0, 0];
      for (const records of frames) {
        const exact = records[slot * RECORD_SIZE + part] ?? 0;
        const next = Math.round(
          (part === ID ? exact : clamp(exact, -MAX_COORDINATE, MAX_COORDINATE)) * SCALES[part],
        );
        numbers.push(next - value - speed);
        [value, speed] = [next, next - value];
      }
    }
  }
  for (const { time, die, surface, speed, position } of impacts) {
    numbers.push(...[time * rate, die, SURFACES.indexOf(surface), speed, position[0]].map(Math.round));
  }
  return pack(numbers);
}

/** Drops the absent dice, and returns null if what is left could not have come from the world. */
function checked(padded: Float32Array): Float32Array | null {
  let slots: number = SLOT.dice;
  while (idAt(padded, slots) >= FIRST_DIE_ID) slots++;
  const records = padded.subarray(0, slots * RECORD_SIZE);
  for (let slot = 0; slot < slots; slot++) {
    const { rotation } = readPose(records, slot);
    const size = Math.hypot(...rotation);
    if (Math.abs(size - 1) > 0.02) return null;
    records.set(
      rotation.map((part) => part / size),
      slot * RECORD_SIZE + 3,
    );
  }
  return records;
}

/** Null if the bytes are damaged or cut short. */
export function decodeRecording(bytes: Uint8Array): Recording | null {
  const numbers = unpack(bytes);
  if (!numbers) return null;
  const [slots, frameCount, rate, impactCount] = numbers;
  const fits =
    slots >= SLOT.dice &&
    slots <= SLOT.dice + CAPACITY &&
    frameCount >= 1 &&
    frameCount <= MAX_FRAMES &&
    rate >= 10 &&
    impactCount >= 0 &&
    numbers.length === 4 + slots * frameCount * RECORD_SIZE + impactCount * 5;
  if (!fits) return null;

  const frames = Array.from({ length: frameCount }, () => new Float32Array(slots * RECORD_SIZE));
  let at = 4;
  for (let part = 0; part < RECORD_SIZE; part++) {
    for (let slot = 0; slot < slots; slot++) {
      let [value, speed] = [0, 0];
      for (const records of frames) {
        speed += numbers[at++];
        // The differences wrapped round at 16 bits, and so does their sum.
        value = ((value + speed) << 16) >> 16;
        records[slot * RECORD_SIZE + part] = value / SCALES[part];
      }
    }
  }
  const snapshots = frames
    .map(checked)
    .flatMap((records, frame) => (records ? [{ time: frame / rate, records }] : []));
  const impacts = Array.from({ length: impactCount }, (_, index): Impact => {
    const [frame, die, surface, speed, x] = numbers.subarray(at + 5 * index);
    return { time: frame / rate, die, surface: SURFACES[surface] ?? 'die', speed, position: [x, 0, 0] };
  });
  return snapshots.length === frameCount ? { snapshots, impacts } : null;
}
