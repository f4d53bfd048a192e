import type { ColourId } from '../../match/colours';
import { emptyPose } from '../../physics/clip';
import type { Pose, Vec3 } from '../../physics/types';
import type { DrawnDie } from '../../stage/dice/drawn-die';
import type { History } from '../world/history';
import { TIP_PIVOT } from '../world/measures';
import {
  FIRST_DIE_ID,
  idAt,
  lidAngleOf,
  RECORD_SIZE,
  readPose,
  SLOT,
  slotCount,
  tipAngleOf,
} from '../world/snapshot';

export interface DrawnBody extends Pose {
  id: number;
}

export function colourOf(id: number, colours: readonly ColourId[]): ColourId {
  return colours[(id - FIRST_DIE_ID) % colours.length];
}

/** What the scene draws in this frame. It is changed in place, and never passes through React. */
export class DrawnWorld {
  readonly dice: (DrawnDie & DrawnBody)[] = [];
  tins: DrawnBody[] = [];
  bucket: Pose | null = null;
  /** The pose of the point about which the dumpster tips. */
  dumpster: Pose = { position: TIP_PIVOT, rotation: [0, 0, 0, 1] };
  /** The moment of the history that this is. */
  time = 0;
  tip = 0;
  lidAngle = 0;
  handSpot: Vec3 = [0, 0, 0];
  aimSpot: Vec3 = [0, 0, 0];

  update(history: History, time: number, colours: readonly ColourId[]): void {
    const records = history.at(time);
    this.time = time;
    this.dumpster = readPose(records, SLOT.dumpster);
    this.tip = tipAngleOf(records);
    this.lidAngle = lidAngleOf(records);
    this.bucket = idAt(records, SLOT.bucket) ? readPose(records, SLOT.bucket) : null;
    this.tins = [];
    for (let slot: number = SLOT.tins; slot < SLOT.dice; slot++) {
      if (idAt(records, slot)) this.tins.push({ id: slot, ...readPose(records, slot) });
    }
    this.dice.length = slotCount(records) - SLOT.dice;
    for (let index = 0; index < this.dice.length; index++) {
      this.dice[index] ??= { ...emptyPose(), id: 0, colour: 'white', scale: 1 };
      const [die, at] = [this.dice[index], (SLOT.dice + index) * RECORD_SIZE];
      for (let k = 0; k < 3; k++) die.position[k] = records[at + k];
      for (let k = 0; k < 4; k++) die.rotation[k] = records[at + 3 + k];
      die.id = idAt(records, SLOT.dice + index);
      die.colour = colourOf(die.id, colours);
    }
  }
}
