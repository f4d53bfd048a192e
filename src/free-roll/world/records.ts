/** Writes the world as a snapshot's records, and sets it up from them. */
import type { RigidBody } from '../../physics/engine/body';
import { writePoses } from '../../physics/engine/poses';
import { turnAbout } from '../../physics/scenery/parts';
import { STACKED_TINS } from './measures';
import type { Sandbox } from './sandbox';
import {
  bareRecords,
  dicePoses,
  ID,
  idAt,
  lidAngleOf,
  RECORD_SIZE,
  readPose,
  SLOT,
  tipAngleOf,
  writePose,
} from './snapshot';

export function recordsOf({ dice, dumpster, bucket, tins }: Sandbox): Float32Array {
  const records = bareRecords(dice.all.length);
  const write = (body: RigidBody, slot: number, id: number): void => {
    writePoses([body], records, slot * RECORD_SIZE);
    records[slot * RECORD_SIZE + ID] = id;
  };
  write(dumpster.body, SLOT.dumpster, 1);
  writePose(records, SLOT.lid, { position: [0, 0, 0], rotation: turnAbout('z', dumpster.lid.angle) });
  if (bucket.phase !== 'away') write(bucket.body, SLOT.bucket, 1);
  for (const tin of tins.all) write(tin, tin.label, tin.label);
  for (const [index, die] of dice.all.entries()) write(die, SLOT.dice + index, die.label);
  return records;
}

export function loadRecords(sandbox: Sandbox, records: Float32Array): void {
  const { dice, dumpster, bucket, tins } = sandbox;
  sandbox.clear();
  bucket.remove();
  dumpster.restore(readPose(records, SLOT.dumpster), tipAngleOf(records), lidAngleOf(records));
  tins.place(
    idAt(records, SLOT.tins) ? STACKED_TINS.map((_, tin) => readPose(records, SLOT.tins + tin)) : [],
  );
  for (const [index, pose] of dicePoses(records).entries())
    dice.addPlaced(pose, idAt(records, SLOT.dice + index));
  // Not even one step is taken, so the faces stay as they were shared.
  sandbox.stallWatch.sleepAll();
  sandbox.settle();
}
