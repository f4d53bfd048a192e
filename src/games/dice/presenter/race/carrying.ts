/** Lets a person grab their landed die, carry it, and let go of it, with a pointer or a gamepad's stick. */
import { startDrag } from '../../../../input/flick';
import type { Seat } from '../../../../match/rules';
import { DUMPSTER, TRAY } from '../../../../physics/measures';
import type { Vec3 } from '../../../../physics/types';
import type { DieSprite } from '../pieces/sprites';
import { dropTarget, type Point, TARGET_HEIGHT } from './drop-target';
import { CARRY_HEIGHT } from './paw-moves';
import { canPlay, type VolleyContext } from './volley-context';

/** A pointer at one moment. */
export interface Pointing {
  /** The input event's own timestamp. */
  at: number;
  /** The point that it is over, at a given height. */
  over(height: number): Point;
}

/** One press, from when it goes down to when it comes up. */
export interface Reach {
  move(pointing: Pointing): void;
  release(pointing: Pointing): void;
  cancel(): void;
}

export interface Carrying {
  /** It takes a die as soon as it is over one that has landed. With a `seat`, only that seat's. */
  begin(pointing: Pointing, seat?: Seat): Reach;
  /** Call it when a die lands, as a pointer may be waiting on it. */
  retry(): void;
}

const GRAB_RADIUS = 2.3;
/** A die that was moved less than this was only touched, wherever it lies. */
const SHORTEST_CARRY = 0.9;
const DIE_HEIGHT = TRAY.floorY + 0.5;

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

function carryPoint({ over }: Pointing): Vec3 {
  const { x, z } = over(CARRY_HEIGHT);
  return [clamp(x, DUMPSTER.minX + 1, TRAY.maxX), CARRY_HEIGHT, clamp(z, DUMPSTER.minZ + 1, TRAY.maxZ + 3)];
}

export function createCarrying(context: VolleyContext): Carrying {
  const { session, sprites, moves, timeline, hud } = context;
  const waiting = new Set<() => void>();
  const carried = new Set<DieSprite>();

  function nearestSeat({ over }: Pointing, seats: readonly Seat[]): Seat | undefined {
    const { x, z } = over(DIE_HEIGHT);
    const distances = seats.map((seat) => {
      const die = sprites.inPlay[seat];
      if (!die || carried.has(die)) return Infinity;
      const [dieX, , dieZ] = sprites.positionOf(die);
      return Math.hypot(dieX - x, dieZ - z);
    });
    const least = Math.min(...distances);
    return least < GRAB_RADIUS ? seats[distances.indexOf(least)] : undefined;
  }

  function begin(first: Pointing, only?: Seat): Reach {
    const seats = only === undefined ? session.seats : [only];
    const drag = startDrag({ ...first.over(TARGET_HEIGHT), at: first.at });
    const hoverPoint: Vec3 = [0, DIE_HEIGHT, 0];
    let latest = first;
    let hovering = false;
    let held: { seat: Seat; die: DieSprite; from: Point; point: Vec3; clocks: object | null } | undefined;

    /** The die is no longer ours once it has been swept, or its race has been paused. */
    const stillHeld = (): typeof held =>
      held && sprites.inPlay[held.seat] === held.die && context.clocks === held.clocks ? held : undefined;

    function tryGrab(): void {
      const seat = nearestSeat(latest, seats);
      const die = seat === undefined ? undefined : sprites.inPlay[seat];
      if (seat === undefined || !die || !canPlay(context, seat)) return;
      waiting.delete(tryGrab);
      carried.add(die);
      held = {
        seat,
        die,
        from: latest.over(TARGET_HEIGHT),
        point: carryPoint(latest),
        clocks: context.clocks,
      };
      sprites.carry(seat, held.point, false);
      moves.hold(seat);
      context.sound.cue('click');
      session.send({ type: 'grab', seat, holding: true });
    }

    function move(pointing: Pointing): void {
      timeline.advance();
      latest = pointing;
      drag.move({ ...pointing.over(TARGET_HEIGHT), at: pointing.at });
      if (held) Object.assign(held.point, carryPoint(pointing));
      else tryGrab();
      // With several people at the screen, nobody knows yet whose hand this is.
      if (!held && seats.length === 1 && context.clocks && sprites.inPlay[seats[0]]) {
        const { x, z } = pointing.over(DIE_HEIGHT);
        Object.assign(hoverPoint, [x, DIE_HEIGHT, z]);
        if (!hovering) moves.hover(seats[0], hoverPoint);
        hovering = true;
      }
      context.requestFrame();
    }

    function end(pointing?: Pointing): void {
      const own = stillHeld();
      timeline.advance();
      waiting.delete(tryGrab);
      if (held) carried.delete(held.die);
      else if (hovering && !moves.isEngaged(seats[0])) moves.rest(seats[0]);
      context.requestFrame();
      if (!own) return;
      const { seat, from } = own;
      const to = pointing?.over(TARGET_HEIGHT) ?? from;
      const face = hud.getState().view.held[seat]?.face ?? 0;
      const moved = Math.hypot(to.x - from.x, to.z - from.z) >= SHORTEST_CARRY;
      const target = pointing && moved ? dropTarget(to, face, drag.release(pointing.at)) : null;
      if (pointing && target)
        session.send({ type: 'press', seat, ...target, at: pointing.at, carried: true });
      else {
        moves.release(seat);
        session.send({ type: 'grab', seat, holding: false });
      }
    }

    waiting.add(tryGrab);
    move(first);
    return { move, release: end, cancel: () => end() };
  }

  return {
    begin,
    retry() {
      for (const tryGrab of [...waiting]) tryGrab();
    },
  };
}
