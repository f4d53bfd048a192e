import type { Solid } from './engine/solid';
import { REST, STEP } from './settings';
import type { Clip, Impact, Rethrow } from './types';

/** Numbers in one pose of a clip: a position and a quaternion. */
export const POSE_SIZE = 7;

export function frameCount(clip: Clip): number {
  return clip.poses.length / (clip.dice * POSE_SIZE);
}

/** Collects a throw, frame by frame, into a clip. */
export class Recorder {
  readonly impacts: Impact[] = [];
  readonly rethrows: Rethrow[] = [];
  private poses: Float32Array;
  private frames = 0;

  constructor(private readonly dice: readonly Solid[]) {
    this.poses = new Float32Array(dice.length * POSE_SIZE * 192);
    this.addFrame();
  }

  get seconds(): number {
    return (this.frames - 1) * STEP;
  }

  addFrame(impacts: readonly Impact[] = []): void {
    let at = this.frames++ * this.dice.length * POSE_SIZE;
    if (at === this.poses.length) {
      const full = this.poses;
      this.poses = new Float32Array(2 * at);
      this.poses.set(full);
    }
    const { poses } = this;
    for (const { position, quaternion } of this.dice) {
      poses[at++] = position.x;
      poses[at++] = position.y;
      poses[at++] = position.z;
      poses[at++] = quaternion.x;
      poses[at++] = quaternion.y;
      poses[at++] = quaternion.z;
      poses[at++] = quaternion.w;
    }
    for (const impact of impacts) {
      impact.time = this.seconds;
      this.impacts.push(impact);
    }
  }

  /** Removes the last frames, in which the dice lay still while the sleep test ran. */
  cutStillFrames(): void {
    this.frames -= REST.steps;
    this.addFrame();
  }

  finish(faces: number[]): Clip {
    const { impacts, rethrows, seconds } = this;
    const dice = this.dice.length;
    const poses = this.poses.slice(0, this.frames * dice * POSE_SIZE);
    return { dice, step: STEP, poses, seconds, impacts, rethrows, faces };
  }
}
