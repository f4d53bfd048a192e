import { MathUtils } from 'three';
import type { FigurePose } from './figure-pose';

const TURN_RATE = 12;

/**
 * Returns a function that turns a figure's head toward a point, and says whether it is still turning.
 * The head stops well short of the point, so that the face stays in view.
 */
export function createGaze(): (
  pose: FigurePose,
  point: readonly number[] | undefined,
  attention: number,
  seconds: number,
) => boolean {
  let turned = [0, 0];
  return (pose, point, attention, seconds) => {
    const [x, y, z] = pose.position;
    const goal = point
      ? [
          0.9 * Math.atan2(point[0] - x, 9 + Math.abs(point[2] - z) / 2) - pose.yaw,
          MathUtils.clamp(0.04 * (y - point[1]) + 0.02 * (point[2] - z), -0.25, 0.2),
        ]
      : [0, 0];
    // The first frame after an idle period reports that whole period as its duration.
    turned = goal.map((angle, i) => MathUtils.damp(turned[i], angle, TURN_RATE, Math.min(seconds, 0.1)));
    pose.look += 0.7 * attention * turned[0];
    pose.turn += 0.3 * attention * turned[0];
    pose.nod += attention * turned[1];
    // The tail swings against a turn, which gives the body weight.
    pose.wag += 2 * (turned[0] - goal[0]);
    return goal.some((angle, i) => Math.abs(angle - turned[i]) > 0.01);
  };
}
