import { HAND_HEIGHT } from '../../../physics/gesture';
import { DIE, DUMPSTER, HINGE, TRAY } from '../../../physics/measures';
import { dragDice } from '../../../stage/pointer/drag-dice';
import type { PointerDrag, PointerHandlers, TablePointer } from '../../../stage/pointer/table-pointer';
import { clickTarget, type Point, TARGET_HEIGHT, type Target } from '../presenter/race/drop-target';
import type { VolleyPresenter } from '../presenter/race/volley-presenter';
import type { TurnPresenter } from '../presenter/turn-presenter';

const MARGIN = 1.5;

function colourUnder(presenter: TurnPresenter, pointer: TablePointer, seat: number): number | undefined {
  const spot = presenter.spots[seat];
  const { x, z } = pointer.over(DIE.side);
  if (Math.abs(x - spot.x) > spot.width / 2 || Math.abs(z - spot.z) > spot.depth / 2 + 0.5) return undefined;
  const under = presenter.dice().filter(({ position, scale }) => {
    const point = pointer.over(position[1] + scale / 2);
    return Math.max(Math.abs(point.x - position[0]), Math.abs(point.z - position[2])) < scale * 0.55;
  });
  return under.sort((a, b) => b.position[1] - a.position[1])[0]?.origin;
}

/** A press grabs the offered die or picks a colour from the supply. With no die on offer, it skips ahead. */
export function turnPointer(presenter: TurnPresenter): PointerHandlers {
  const { hand, hud } = presenter;
  return {
    onDown(pointer, { othersDrag, isDouble }) {
      const offered = hud.getState().hand;
      if (othersDrag || (isDouble && !offered)) return undefined;
      if (!offered) return void presenter.skip();
      const colour = colourUnder(presenter, pointer, offered.seat);
      if (colour !== undefined) presenter.chooseColour(colour);
      return dragDice(pointer, HAND_HEIGHT, {
        ...hand,
        // A click on the supply only picks a colour, and the end of a double click belongs to the skip before it.
        release: (flick) => (flick || (colour === undefined && !isDouble)) && hand.release(flick),
      });
    },
  };
}

/** To a signal, the whole lid is a button for DASH, and the dumpster one for DUMP. */
function signalTarget({ x, z }: Point): Target | null {
  const onTable = x > DUMPSTER.minX - MARGIN && x < TRAY.maxX + MARGIN && z < TRAY.maxZ + 4 * MARGIN;
  return onTable ? { action: x > HINGE.x ? 'dash' : 'dump' } : null;
}

/** A click on a target plays the first person's die. Anywhere else, a scramble's press reaches for a die. */
function playPress(
  presenter: VolleyPresenter,
  pointer: TablePointer,
  othersDrag: boolean,
): PointerDrag | undefined {
  const { session, options, hud } = presenter;
  const [seat] = session.seats;
  if (seat === undefined) return undefined;
  const point = pointer.over(TARGET_HEIGHT);
  const face = hud.getState().view.held[seat]?.face ?? 1;
  const target = options.style === 'scramble' ? clickTarget(point, face) : signalTarget(point);
  // A second finger doesn't play the die that the first is carrying.
  if (target && !(othersDrag && presenter.isEngaged(seat))) presenter.press(seat, target, pointer.at);
  return target || options.style !== 'scramble' ? undefined : reachDrag(presenter, pointer);
}

function reachDrag(presenter: VolleyPresenter, pointer: TablePointer): PointerDrag {
  const { move, release, cancel } = presenter.reach(pointer);
  return { onMove: move, onUp: release, onCancel: cancel };
}

/** Shakes and flings the offered die. A press that is still down when the dice fly goes on to reach for its die. */
function throwDrag(presenter: VolleyPresenter, pointer: TablePointer): PointerDrag {
  const { hud } = presenter;
  let latest = pointer;
  let drag = dragDice(pointer, HAND_HEIGHT, presenter.hand);
  const stop = hud.subscribe(({ phase }) => {
    if (phase === 'countdown' || phase === 'tumble') return;
    stop();
    const reaches = phase === 'scramble';
    // The throw is over, so letting go must not throw the next volley's die.
    drag = reaches ? reachDrag(presenter, latest) : { onMove() {}, onUp() {} };
  });
  return {
    onMove(next) {
      latest = next;
      drag.onMove(next);
    },
    onUp(next) {
      stop();
      drag.onUp(next);
    },
    onCancel() {
      stop();
      drag.onCancel?.();
    },
  };
}

export function volleyPointer(presenter: VolleyPresenter): PointerHandlers {
  return {
    onDown(pointer, { othersDrag }) {
      presenter.skip();
      if (!presenter.hud.getState().hand) return playPress(presenter, pointer, othersDrag);
      return othersDrag ? undefined : throwDrag(presenter, pointer);
    },
  };
}
