/** Turns a gamepad's stick into a pointer that starts on its seat's die. */
import type { Seat } from '../../../../match/rules';
import { TRAY } from '../../../../physics/measures';
import type { Carrying, Pointing, Reach } from './carrying';
import { canPlay, type VolleyContext } from './volley-context';

/** Die sides a second, at full tilt. It crosses the tray about as fast as a mouse does. */
const SPEED = 20;
const LONGEST_STEP_MS = 100;

/** Call it on each frame with the stick's direction. Null, for a stick at its centre, lets go of the die. */
export type Steer = (
  seat: Seat,
  direction: { x: number; y: number } | null | 'unplugged',
  at: number,
) => void;

export function createSticks(context: VolleyContext, carrying: Carrying): Steer {
  const active = new Map<Seat, { reach: Reach; x: number; z: number; at: number }>();
  const pointing = ({ x, z }: { x: number; z: number }, at: number): Pointing => ({
    at,
    over: () => ({ x, z }),
  });

  return (seat, direction, at) => {
    const stick = active.get(seat);
    if (direction === 'unplugged') {
      active.delete(seat);
      stick?.reach.cancel();
    } else if (!direction || !context.clocks) {
      active.delete(seat);
      stick?.reach.release(pointing(stick, at));
    } else if (stick) {
      const distance = (SPEED * Math.min(LONGEST_STEP_MS, at - stick.at)) / 1000;
      stick.x = Math.min(TRAY.maxX, Math.max(TRAY.minX - 3, stick.x + direction.x * distance));
      stick.z = Math.min(TRAY.maxZ, Math.max(TRAY.minZ - 1.2, stick.z + direction.y * distance));
      stick.at = at;
      stick.reach.move(pointing(stick, at));
    } else {
      const die = context.sprites.inPlay[seat];
      context.timeline.advance();
      if (!die || !canPlay(context, seat)) return;
      const [x, , z] = context.sprites.positionOf(die);
      active.set(seat, { x, z, at, reach: carrying.begin(pointing({ x, z }, at), seat) });
    }
  };
}
