import { Vec3 as Vector } from 'cannon-es';
import type { RigidBody } from '../../../physics/engine/body';
import { HINGE, TRAY } from '../../../physics/measures';

const SWEEP_SPEED = 15;
/** Something whose centre is higher than this stands in the open lid's way. */
const IN_THE_WAY_Y = TRAY.floorY - TRAY.wall - 0.75;
const local = new Vector();

/** Sweeps whatever lies on the lid's stand toward the viewer, out of the lid's way. Returns whether there was any. */
export function sweepOffStand(bodies: readonly RigidBody[], lid: RigidBody): boolean {
  const onStand = bodies.filter(({ position }) => {
    const { x, y, z } = position;
    const isOverStand = x > HINGE.x && x < TRAY.maxX + 1 && Math.abs(z) < TRAY.maxZ + 1;
    if (!isOverStand || y < IN_THE_WAY_Y || y > TRAY.topY) return false;
    // What rides on the lid is above its floor.
    return lid.pointToLocalFrame(position, local).y < TRAY.floorY - HINGE.y;
  });
  for (const body of onStand) {
    body.velocity.z = SWEEP_SPEED;
    // A die may be lodged in the top tyre, or behind the crate.
    if (body.position.y < TRAY.floorY - 0.3) body.velocity.y = Math.max(body.velocity.y, SWEEP_SPEED / 2);
    body.wakeUp();
  }
  return onStand.length > 0;
}
