/** What dragging each thing does. */
import { Plane, Vector3 } from 'three';
import { startDrag } from '../../input/flick';
import { HINGE } from '../../physics/measures';
import type { PointerDrag, TablePointer } from '../../stage/pointer/table-pointer';
import type { Actions } from '../presenter/actions';
import type { DrawnBody } from '../presenter/drawn-world';
import { flingVelocity } from '../presenter/flick-speed';
import type { FreeRollPresenter } from '../presenter/presenter';
import { rayDownTo } from '../world/protocol';

const TAP = { pixels: 6, ms: 350 };
const TRAIL_LENGTH = 120;
/** A lid that is taken near its hinge swings as if it were held this far out. */
const LEAST_LID_ARM = 5;
/** Pulling the dumpster this far toward the viewer turns it by a radian. Less than the slack only shakes it. */
const PULL = { perRadian: 4.5, slack: 0.8 };

/** Carries a die, a handful or a tin can. Letting go flings it or sets it down, and a tap tosses it. */
export function dragBody(start: TablePointer, body: DrawnBody, presenter: FreeRollPresenter): PointerDrag {
  const { sound } = presenter.services;
  // The flick is measured at one height, or carrying a die over a rim would count as speed.
  const height = body.position[1] + 1;
  // The pointers are put on that plane only at the release, so a move of the camera doesn't count either.
  const trail: TablePointer[] = [];
  const overhead = rayDownTo({ x: body.position[0], z: body.position[2] });
  const shake = startDrag({ ...start.over(height), at: start.at });
  let hasMoved = false;

  function moveHand(pointer: TablePointer): void {
    const { origin, direction } = pointer.ray();
    const { x, z } = pointer.over(height);
    trail.push(pointer);
    if (shake.move({ x, z, at: pointer.at })) sound.cue('rattle');
    if (trail.length > TRAIL_LENGTH) trail.shift();
    // Until the pointer moves the die rises straight up, so that a tap doesn't draw it out over a rim.
    const ray = hasMoved ? { origin: origin.toArray(), direction: direction.toArray() } : overhead;
    presenter.send({ type: 'move-hand', ray });
  }

  moveHand(start);
  // When the camera draws back, the die stays under a pointer that is holding still.
  let aimedFrom = start.ray().origin;
  const stopFollowing = presenter.onPlayhead(() => {
    const { origin, direction } = trail[trail.length - 1].ray();
    if (!hasMoved || origin.equals(aimedFrom)) return;
    aimedFrom = origin;
    presenter.send({ type: 'move-hand', ray: { origin: origin.toArray(), direction: direction.toArray() } });
  });
  presenter.send({
    type: 'grab',
    id: body.id,
    scoop: start.event.shiftKey || presenter.state.getState().scoop,
  });
  return {
    onMove(pointer) {
      const [from, to] = [start.event, pointer.event];
      hasMoved ||= Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > TAP.pixels;
      moveHand(pointer);
    },
    onUp({ at }) {
      stopFollowing();
      const points = trail.map((pointer) => ({ ...pointer.over(height), at: pointer.at }));
      const velocity = hasMoved ? flingVelocity(points, at) : null;
      const isTap = !hasMoved && at - start.at < TAP.ms;
      presenter.send(velocity ? { type: 'fling', velocity } : { type: isTap ? 'toss' : 'set-down' });

      if (velocity) sound.cue('throw');
    },
    onCancel() {
      stopFollowing();
      presenter.send({ type: 'put-back' });
    },
  };
}

/** How far a pointer has moved from `point`, in a plane through it. */
function offsetFrom(point: Vector3, normal: Vector3): (pointer: TablePointer) => Vector3 {
  const plane = new Plane().setFromNormalAndCoplanarPoint(normal, point);
  return (pointer) => pointer.ray().intersectPlane(plane, new Vector3())?.sub(point) ?? new Vector3();
}

export function dragLid(point: Vector3, presenter: FreeRollPresenter): PointerDrag {
  const { lidAngle } = presenter.drawn;
  const arm = Math.max(LEAST_LID_ARM, Math.hypot(point.x - HINGE.x, point.y - HINGE.y));
  const offsetOf = offsetFrom(point, new Vector3(0, 0, 1));
  let isHeld = false;
  const letGo = (): void => {
    if (isHeld) presenter.send({ type: 'hold-lid', angle: null });
  };
  return {
    onMove(pointer) {
      const offset = offsetOf(pointer);
      // A press that only just missed a die must not jolt the lid.
      isHeld ||= offset.length() > 0.5;
      const x = arm * Math.cos(lidAngle) + offset.x;
      // A pointer that goes straight across still takes the lid up and over.
      const y = Math.max(arm * Math.sin(lidAngle) + offset.y, Math.sqrt(Math.max(0, arm * arm - x * x)));
      if (isHeld) presenter.send({ type: 'hold-lid', angle: Math.atan2(y, x) });
    },
    onUp: letGo,
    onCancel: letGo,
  };
}

/** Sideways shakes it, and toward the viewer tips it. */
export function dragDumpster(start: TablePointer, point: Vector3, presenter: FreeRollPresenter): PointerDrag {
  const { tip, dumpster } = presenter.drawn;
  const [slide] = dumpster.position;
  // It is measured on the screen, because the camera may move as the dumpster falls.
  const unitsPerPixel = start.ray().origin.distanceTo(point) / Math.hypot(innerWidth, innerHeight);
  const letGo = (): void => presenter.send({ type: 'hold-dumpster', grip: null });
  return {
    onMove({ event }) {
      const across = (event.clientX - start.event.clientX) * unitsPerPixel;
      const down = (event.clientY - start.event.clientY) * unitsPerPixel;
      const pull = Math.sign(down) * Math.max(0, Math.abs(down) - PULL.slack);
      presenter.send({
        type: 'hold-dumpster',
        grip: { slide: slide + across / 2, tip: tip + pull / PULL.perRadian },
      });
    },
    onUp: letGo,
    onCancel: letGo,
  };
}

/** Carries the bucket. An upright one pours for as long as it is held. */
export function dragBucket(point: Vector3, presenter: FreeRollPresenter, actions: Actions): PointerDrag {
  const [x, , z] = presenter.drawn.bucket?.position ?? point.toArray();
  const offsetOf = offsetFrom(point, new Vector3(0, 1, 0));
  const wasUpright = presenter.state.getState().tilt === 0;
  const letGo = (): void => void (wasUpright && actions.tiltBucket(0));
  if (wasUpright) actions.tiltBucket(1);
  return {
    onMove(pointer) {
      const offset = offsetOf(pointer);
      actions.moveBucket({ x: x + offset.x, z: z + offset.z });
    },
    onUp: letGo,
    onCancel: letGo,
  };
}
