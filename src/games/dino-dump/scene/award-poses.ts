/** Where everything in the last scene is, at each second of it. */
import type { Object3D } from 'three';
import { easeIn, easeOut, shareOf, smooth } from '../../../presentation/tween';
import { act, type FigurePose, restingPose } from '../../../stage/cast/figure-pose';
import { AWARD } from '../presenter/award';
import type { Spot } from '../presenter/measures';

const OUT_OF_SIGHT = 16;
const FALL_SECONDS = 0.4;
/** From the loser's neck to the top of its head. */
const CROWN_OF_HEAD = 2.1;

/** Rises from 0 to 1 at `start`, and falls again at `end`. */
const between = (time: number, start: number, end: number): number =>
  smooth(shareOf(time, start, 0.14)) - smooth(shareOf(time, end, 0.2));

/** A wobble from -1 to 1 that starts with a blow and dies away. */
function wobble(time: number, blow: number, seconds = 0.6): number {
  const age = shareOf(time, blow, seconds);
  return Math.sin(age * 3 * Math.PI) * (1 - age);
}

/** How hard the ground shakes, from 0 to 1. */
export function quake(time: number): number {
  return Math.max(
    ...[...AWARD.stomps, AWARD.splat].map((at) => (time < at ? 0 : 1 - shareOf(time, at, 0.35))),
  );
}

function standing({ x, z }: Spot, time: number): FigurePose {
  const bounce = Math.max(0, ...AWARD.stomps.map((at) => wobble(time, at)));
  return { ...restingPose(), position: [x, 0.1, z + 0.4], scale: 0.92, hop: 0.8 * bounce, nod: -0.32 };
}

export function loserPose(spot: Spot, time: number): FigurePose {
  const pose = standing(spot, time);
  const [left, right] = AWARD.stomps;
  const lookingUp = between(time, AWARD.strain, AWARD.splat - 0.2);
  const miserable = smooth(shareOf(time, AWARD.splat, 0.1));
  act(pose, 'gasp', between(time, left, AWARD.splat - 0.1));
  act(pose, 'duck', 0.5 * between(time, AWARD.splat - 0.12, AWARD.splat + 0.35));
  pose.look += 0.8 * (between(time, right, AWARD.strain) - between(time, left, right - 0.1));
  pose.nod -= 0.45 * lookingUp;
  pose.squash += 0.3 * wobble(time, AWARD.splat) + 0.15 * wobble(time, AWARD.slap);
  pose.bend -= 0.35 * wobble(time, AWARD.slap);
  pose.glee -= miserable;
  pose.scowl -= miserable;
  pose.cock += 0.12 * miserable;
  return pose;
}

export function winnerPose(spot: Spot, time: number): FigurePose {
  const pose = standing(spot, time);
  pose.yaw = -0.35;
  act(pose, 'gasp', between(time, AWARD.stomps[0], AWARD.splat));
  pose.nod -= 0.25 * between(time, AWARD.strain, AWARD.splat - 0.2);
  return act(pose, 'laugh', smooth(shareOf(time, AWARD.splat + 0.3, 0.2)), time);
}

/** The giant's feet come down on each side of the loser, strain, and go. */
export function poseLeg(leg: Object3D, index: number, { x, z }: Spot, time: number): void {
  const down = easeIn(shareOf(time, AWARD.stomps[index] - 0.3, 0.3));
  const gone = easeIn(shareOf(time, AWARD.leave + 0.25 * index, 0.4));
  const side = 2 * index - 1;
  const strain = between(time, AWARD.strain, AWARD.splat - FALL_SECONDS);
  const squash = 0.12 * wobble(time, AWARD.stomps[index], 0.4) + 0.05 * strain;
  leg.visible = down > 0 && gone < 1;
  leg.position.set(x + 3.1 * side, OUT_OF_SIGHT * (1 - down + gone), z - 2.3);
  leg.rotation.set(0, 0.3 * side, side * strain * (0.05 + 0.012 * Math.sin(60 * time)));
  leg.scale.set(1 + squash, 1 - squash, 1 + squash);
}

/** It is placed from the loser's neck. */
export function posePoo(poo: Object3D, time: number): void {
  const fallen = easeIn(shareOf(time, AWARD.splat - FALL_SECONDS, FALL_SECONDS));
  const squash = time < AWARD.splat ? -0.25 : 0.5 * wobble(time, AWARD.splat, 0.8);
  poo.visible = fallen > 0;
  poo.position.set(0, CROWN_OF_HEAD + OUT_OF_SIGHT * (1 - fallen), 0.25);
  poo.scale.set(1 + squash, 1 - squash, 1 + squash).multiplyScalar(1.3);
}

/** One of the drops that fly off the loser's head, and stay where they land. */
export function poseDrop(drop: Object3D, index: number, { x, z }: Spot, time: number): void {
  const flown = shareOf(time, AWARD.splat, 0.55 + 0.03 * (index % 5));
  const [angle, reach] = [2.4 * index, 1.8 + 2.6 * ((0.618 * index) % 1)];
  const size = time < AWARD.splat ? 0 : 0.13 + 0.04 * (index % 4);
  drop.position.set(
    x + flown * reach * Math.cos(angle),
    0.14 + 5.2 * (1 - flown) + 7 * flown * (1 - flown),
    z + 0.6 * flown * reach * Math.sin(angle),
  );
  drop.scale.set(flown < 1 ? size : 1.7 * size, flown < 1 ? size : 0.4 * size, flown < 1 ? size : 1.7 * size);
}

/** It spins up in front of the loser, large enough to read, and is slapped on its belly. It is placed from the hips. */
export function poseSticker(sticker: Object3D, time: number): void {
  const shown = easeOut(shareOf(time, AWARD.sticker, 0.3));
  const stuck = easeIn(shareOf(time, AWARD.slap - 0.14, 0.14));
  const mix = (held: number, worn: number): number => held + (worn - held) * stuck;
  sticker.visible = shown > 0;
  sticker.position.set(mix(3, 0), mix(3.6, 0.75), mix(5, 1.42));
  sticker.rotation.set(mix(-0.4, -0.1), 0, 5 * (1 - shown) + mix(0.08, -0.14));
  sticker.scale.setScalar(shown * mix(2.2, 1.12) * (1 + 0.2 * wobble(time, AWARD.slap, 0.4)));
}
