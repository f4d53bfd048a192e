/** A moment of the world as plain numbers, which is all that the page needs to draw it. */
import type { Impact, Pose } from '../../physics/types';
import { TIN_PLACES, TIP_PIVOT } from './measures';

/** Numbers in one record: a position, a quaternion, and an id. An id of 0 means that the thing is absent. */
export const RECORD_SIZE = 8;
export const ID = 7;

/** The order of the records. The lid's holds only its turn about the hinge. */
export const SLOT = { dumpster: 0, lid: 1, bucket: 2, tins: 3, dice: 3 + TIN_PLACES.length } as const;

/** A body's label is its id. Those below this belong to the tin cans. */
export const FIRST_DIE_ID = SLOT.dice;

export interface Snapshot {
  /** Simulated seconds. They stand still while the world is at rest. */
  time: number;
  records: Float32Array;
}

/** A stretch of time, as it is replayed or shared. */
export interface Recording {
  snapshots: Snapshot[];
  impacts: Impact[];
}

export function slotCount(records: Float32Array): number {
  return records.length / RECORD_SIZE;
}

export function idAt(records: Float32Array, slot: number): number {
  return records[slot * RECORD_SIZE + ID] ?? 0;
}

export function readPose(records: Float32Array, slot: number): Pose {
  const at = slot * RECORD_SIZE;
  return {
    position: [records[at], records[at + 1], records[at + 2]],
    rotation: [records[at + 3], records[at + 4], records[at + 5], records[at + 6]],
  };
}

export function writePose(records: Float32Array, slot: number, { position, rotation }: Pose, id = 1): void {
  const at = slot * RECORD_SIZE;
  records.set(position, at);
  records.set(rotation, at + 3);
  records[at + ID] = id;
}

export function dicePoses(records: Float32Array): Pose[] {
  return Array.from({ length: slotCount(records) - SLOT.dice }, (_, die) =>
    readPose(records, SLOT.dice + die),
  );
}

/** The dumpster standing open, no other toy, and room for some dice. */
export function bareRecords(dice: number): Float32Array {
  const records = new Float32Array((SLOT.dice + dice) * RECORD_SIZE);
  for (let slot = 0; slot < SLOT.dice; slot++) records[slot * RECORD_SIZE + 6] = 1;
  writePose(records, SLOT.dumpster, { position: TIP_PIVOT, rotation: [0, 0, 0, 1] });
  records[SLOT.lid * RECORD_SIZE + ID] = 1;
  return records;
}

/** The lid's turn in radians: 0 is open, and π is shut. */
export function lidAngleOf(records: Float32Array): number {
  const [, , z, w] = readPose(records, SLOT.lid).rotation;
  return 2 * Math.atan2(z, w);
}

/** How far the dumpster is tipped, in radians. */
export function tipAngleOf(records: Float32Array): number {
  const [x, , , w] = readPose(records, SLOT.dumpster).rotation;
  return 2 * Math.atan2(x, w);
}

/** Interpolates into `out`, and returns the part of it that is used. Only what `to` holds is present. */
export function blend(from: Float32Array, to: Float32Array, share: number, out: Float32Array): Float32Array {
  out.set(to);
  for (let at = 0; at < to.length && share < 1; at += RECORD_SIZE) {
    if (from[at + ID] !== to[at + ID]) continue;
    let dot = 0;
    for (let k = at + 3; k < at + ID; k++) dot += from[k] * to[k];
    let size = 0;
    for (let k = at; k < at + 3; k++) out[k] = from[k] * (1 - share) + to[k] * share;
    for (let k = at + 3; k < at + ID; k++) {
      out[k] = from[k] * (dot < 0 ? share - 1 : 1 - share) + to[k] * share;
      size += out[k] * out[k];
    }
    for (let k = at + 3; k < at + ID; k++) out[k] /= Math.sqrt(size);
  }
  return out.subarray(0, to.length);
}
