import type { RigidBody } from './engine/body';
import { POSE_SIZE, writePoses } from './engine/poses';
import { REST, STEP } from './settings';
import type { Clip, Impact, Rethrow } from './types';

export function frameCount(clip: Clip): number {
  return clip.poses.length / (clip.dice * POSE_SIZE);
}

/** Collects a throw, frame by frame, into a clip. */
export class Recorder {
  readonly impacts: Impact[] = [];
  readonly rethrows: Rethrow[] = [];
  private poses: Float32Array;
  private frames = 0;

  constructor(private readonly dice: readonly RigidBody[]) {
    this.poses = new Float32Array(dice.length * POSE_SIZE * 192);
    this.addFrame();
  }

  get seconds(): number {
    return (this.frames - 1) * STEP;
  }

  addFrame(impacts: readonly Impact[] = []): void {
    const at = this.frames++ * this.dice.length * POSE_SIZE;
    if (at === this.poses.length) {
      const full = this.poses;
      this.poses = new Float32Array(2 * at);
      this.poses.set(full);
    }
    writePoses(this.dice, this.poses, at);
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
