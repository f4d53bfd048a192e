import { deflateSync, inflateSync } from 'fflate';
import { POSE_SIZE } from './engine/poses';
import { faceHeights } from './faces';
import { frameCount } from './recorder';
import { MAX_DICE, STEP } from './settings';
import type { Clip, Impact, Quat, Rethrow, Surface } from './types';

// The format: a version byte, the unpacked length in four bytes, then deflated variable-length integers.
const VERSION = 1;
const HEADER = 5;
const SURFACES: Surface[] = ['die', 'lid', 'ground', 'wall', 'dumpster', 'can'];
const REASONS: Rethrow['reason'][] = ['cocked', 'lost', 'restless'];
/** Quantisation steps per unit, for each of a pose's seven numbers. */
const SCALES = [256, 256, 256, 1024, 1024, 1024, 1024];
const IMPACT_SCALE = 8;
const MAX_COORDINATE = 256;
const MAX_FRAMES = 60 / STEP;
const MAX_UNPACKED = 2 ** 23;
/** Deflate can't compress much more than this, so a header that claims more is invalid. */
const MAX_COMPRESSION_RATIO = 1100;

function pack(numbers: number[]): Uint8Array {
  const plain: number[] = [];
  for (const number of numbers) {
    let rest = ((number << 1) ^ (number >> 31)) >>> 0;
    for (; rest > 127; rest >>>= 7) plain.push((rest & 127) | 128);
    plain.push(rest);
  }
  // The quickest level takes about half the time of the default, for 2% more bytes.
  const packed = deflateSync(new Uint8Array(plain), { level: 1 });
  const bytes = new Uint8Array(HEADER + packed.length);
  bytes[0] = VERSION;
  new DataView(bytes.buffer).setUint32(1, plain.length);
  bytes.set(packed, HEADER);
  return bytes;
}

/** Compresses a clip. Poses are rounded too finely to see, and faces are exact. */
export function encodeClip(clip: Clip): Uint8Array {
  const frames = frameCount(clip);
  const numbers = [clip.dice, frames, ...clip.faces];
  const stride = clip.dice * POSE_SIZE;
  // Each number is stored as its second difference, which is tiny except at a bounce.
  for (let track = 0; track < stride; track++) {
    let value = 0;
    let speed = 0;
    for (let frame = 0; frame < frames; frame++) {
      const next = Math.round(clip.poses[frame * stride + track] * SCALES[track % POSE_SIZE]);
      numbers.push(next - value - speed);
      speed = next - value;
      value = next;
    }
  }
  numbers.push(clip.impacts.length);
  for (const { time, die, surface, speed, position } of clip.impacts) {
    const measures = [speed, ...position].map((measure) => Math.round(measure * IMPACT_SCALE));
    numbers.push(Math.round(time / STEP), die, SURFACES.indexOf(surface), ...measures);
  }
  numbers.push(clip.rethrows.length);
  for (const { time, die, reason } of clip.rethrows) {
    numbers.push(Math.round(time / STEP), die, REASONS.indexOf(reason));
  }
  return pack(numbers);
}

function damaged(why: string): Error {
  return new Error(`This throw can't be read: ${why}.`);
}

class Reader {
  private readonly plain: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array) {
    if (bytes.length <= HEADER) throw damaged('it is cut short');
    if (bytes[0] !== VERSION) throw damaged('it is of an unknown version');
    const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
    if (length > Math.min(MAX_UNPACKED, bytes.length * MAX_COMPRESSION_RATIO))
      throw damaged('it is too long');
    try {
      this.plain = inflateSync(bytes.subarray(HEADER), { out: new Uint8Array(length) });
    } catch {
      throw damaged('it is damaged or cut short');
    }
  }

  get left(): number {
    return this.plain.length - this.at;
  }

  next(low: number, high: number): number {
    let folded = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      if (this.left === 0 || shift > 28) throw damaged('it is damaged or cut short');
      const byte = this.plain[this.at++];
      folded |= (byte & 127) << shift;
      more = byte > 127;
    }
    const number = (folded >>> 1) ^ -(folded & 1);
    if (number < low || number > high) throw damaged('a number is out of range');
    return number;
  }

  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.next(0, this.left) }, readItem);
  }

  oneOf<Item>(items: Item[]): Item {
    return items[this.next(0, items.length - 1)];
  }
}

function readPoses(reader: Reader, dice: number, frames: number): Float32Array {
  const stride = dice * POSE_SIZE;
  if (stride * frames > reader.left) throw damaged('it is cut short');
  const poses = new Float32Array(stride * frames);
  for (let track = 0; track < stride; track++) {
    const scale = SCALES[track % POSE_SIZE];
    let value = 0;
    let speed = 0;
    for (let frame = 0; frame < frames; frame++) {
      speed += reader.next(-Infinity, Infinity);
      value += speed;
      if (Math.abs(value) > MAX_COORDINATE * scale) throw damaged('a die is out of bounds');
      poses[frame * stride + track] = value / scale;
    }
  }
  for (let at = 3; at < poses.length; at += POSE_SIZE) {
    const size = poses[at] ** 2 + poses[at + 1] ** 2 + poses[at + 2] ** 2 + poses[at + 3] ** 2;
    if (Math.abs(size - 1) > 0.02) throw damaged('a rotation is not a unit quaternion');
  }
  return poses;
}

/** Decodes and validates a clip. Throws an Error with a readable message if it is invalid. */
export function decodeClip(bytes: Uint8Array): Clip {
  const reader = new Reader(bytes);
  const dice = reader.next(1, MAX_DICE);
  const frames = reader.next(1, MAX_FRAMES);
  const faces = Array.from({ length: dice }, () => reader.next(1, 6));
  const poses = readPoses(reader, dice, frames);
  faces.forEach((face, die) => {
    const at = ((frames - 1) * dice + die) * POSE_SIZE + 3;
    const heights = faceHeights([...poses.subarray(at, at + 4)] as Quat);
    if (heights[face - 1] < Math.max(...heights) - 0.01) throw damaged('a face is not the one on top');
  });

  const event = () => ({ time: reader.next(0, frames - 1) * STEP, die: reader.next(0, dice - 1) });
  const limit = MAX_COORDINATE * IMPACT_SCALE;
  const measure = (low = -limit): number => reader.next(low, limit) / IMPACT_SCALE;
  const impacts = reader.list<Impact>(() => ({
    ...event(),
    surface: reader.oneOf(SURFACES),
    speed: measure(0),
    position: [measure(), measure(), measure()],
  }));
  const rethrows = reader.list<Rethrow>(() => ({ ...event(), reason: reader.oneOf(REASONS) }));
  if (reader.left > 0) throw damaged('it has extra data at the end');
  return { dice, step: STEP, poses, seconds: (frames - 1) * STEP, impacts, rethrows, faces };
}
