import { Quaternion } from 'cannon-es';
import { POSE_SIZE } from './engine/poses';
import { symmetryBetween } from './faces';
import { clamp } from './maths';
import { frameCount } from './recorder';
import type { Clip, Pose } from './types';

export { decodeClip, encodeClip } from './clip-codec';

export function emptyPose(): Pose {
  return { position: [0, 0, 0], rotation: [0, 0, 0, 1] };
}

/** A die's pose at a time, which is clamped to the clip's start and end. */
export function poseAt(clip: Clip, die: number, seconds: number, out: Pose = emptyPose()): Pose {
  const { poses } = clip;
  const last = frameCount(clip) - 1;
  const frame = seconds >= clip.seconds ? last : clamp(seconds / clip.step, 0, last);
  const whole = Math.floor(frame);
  const share = frame - whole;
  const from = (whole * clip.dice + die) * POSE_SIZE;
  const to = whole < last ? from + clip.dice * POSE_SIZE : from;
  for (let k = 0; k < 3; k++) out.position[k] = poses[from + k] * (1 - share) + poses[to + k] * share;

  // Frames are close together, so linear interpolation looks the same as slerp.
  let dot = 0;
  for (let k = 3; k < POSE_SIZE; k++) dot += poses[from + k] * poses[to + k];
  const toShare = dot < 0 ? -share : share;
  let size = 0;
  for (let k = 0; k < 4; k++) {
    out.rotation[k] = poses[from + 3 + k] * (1 - share) + poses[to + 3 + k] * toShare;
    size += out.rotation[k] * out.rotation[k];
  }
  for (let k = 0; k < 4; k++) out.rotation[k] /= Math.sqrt(size);
  return out;
}

/** The same motion with each die turned to end on the given face. Only for replaying known faces. */
export function turnToFaces(clip: Clip, faces: readonly number[]): Clip {
  if (faces.length !== clip.dice) {
    throw new RangeError(`The clip has ${clip.dice} dice, but ${faces.length} faces were given.`);
  }
  const turns = faces.map((face, die) => symmetryBetween(clip.faces[die], face));
  const poses = clip.poses.slice();
  const rotation = new Quaternion();
  for (let pose = 0; pose * POSE_SIZE < poses.length; pose++) {
    const at = pose * POSE_SIZE + 3;
    rotation.set(poses[at], poses[at + 1], poses[at + 2], poses[at + 3]);
    poses.set(rotation.mult(turns[pose % clip.dice], rotation).toArray(), at);
  }
  return { ...clip, poses, faces: [...faces] };
}
