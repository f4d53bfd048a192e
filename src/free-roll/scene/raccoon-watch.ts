/** What Free Roll's raccoon does. It sits on the trash can's lid, watches whatever is fastest, and dodges. */
import { CAN_LID } from '../../physics/measures';
import { GRAVITY } from '../../physics/settings';
import type { Vec3 } from '../../physics/types';
import type { RaccoonPlace } from '../../stage/alley/alley-props';
import { Performer } from '../../stage/cast/performer';
import type { DrawnWorld } from '../presenter/drawn-world';

export const RACCOON_PLACE: RaccoonPlace = {
  x: CAN_LID.x,
  y: CAN_LID.floorY,
  z: CAN_LID.z,
  scale: 0.85,
  yaw: -0.4,
};
const CHEST: Vec3 = [CAN_LID.x, CAN_LID.floorY + 1.3, CAN_LID.z];
/** It dodges what will come within `reach` of its chest in any of the next `seconds`. */
const DANGER = { reach: 2.3, seconds: [0, 0.05, 0.1, 0.15, 0.2, 0.25], speed: 4 };
const DODGE_SECONDS = 0.7;

export class RaccoonWatch {
  readonly acts = new Performer();
  /** Its own clock, which runs on when the world rests. */
  time = 0;
  gaze: Vec3 | undefined;
  private before = new Map<number, Vec3>();
  private last = { time: 0, tip: 0, lidAngle: 0 };

  /** Call on each frame. Returns whether it needs another. */
  update(drawn: DrawnWorld, frameSeconds: number): boolean {
    this.time += frameSeconds;
    const seconds = drawn.time - this.last.time;
    if (seconds !== 0) this.look(drawn, seconds);
    return this.acts.isMoving(this.time);
  }

  private look({ dice, tins, tip, lidAngle, time }: DrawnWorld, seconds: number): void {
    const { acts, before, last } = this;
    const bodies = [...dice, ...tins];
    let fastest = DANGER.speed;
    this.gaze = undefined;
    // A jump of the scrubber is no motion.
    for (const { id, position } of seconds > 0 && seconds < 0.5 ? bodies : []) {
      const from = before.get(id) ?? position;
      const velocity = position.map((part, axis) => (part - from[axis]) / seconds) as Vec3;
      const speed = Math.hypot(...velocity);
      if (speed > fastest) [fastest, this.gaze] = [speed, position];
      if (speed > DANGER.speed) this.dodge(position, velocity);
    }
    if (tip > 0.5 && tip > last.tip + 0.005) acts.play('gasp', this.time, 1.2);
    else if (lidAngle > 3 && last.lidAngle <= 3) acts.play('duck', this.time, 0.6);
    this.before = new Map(bodies.map(({ id, position }) => [id, [...position]]));
    this.last = { time, tip, lidAngle };
  }

  private dodge([x, y, z]: Vec3, [vx, vy, vz]: Vec3): void {
    const hitsIn = DANGER.seconds.find((t) => {
      const fallen = Math.max(0, y + vy * t - (GRAVITY * t * t) / 2);
      return Math.hypot(x + vx * t - CHEST[0], fallen - CHEST[1], z + vz * t - CHEST[2]) < DANGER.reach;
    });
    if (hitsIn === undefined) return;
    const now = this.acts.actAt(this.time);
    const away = x + vx * hitsIn < CHEST[0] ? 'dodgeRight' : 'dodgeLeft';
    // Once it has jumped, it stays on that side.
    this.acts.play(now === 'dodgeLeft' || now === 'dodgeRight' ? now : away, this.time, DODGE_SECONDS);
  }
}
