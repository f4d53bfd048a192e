/** Times a figure's acts. Each one fades in over the one before, so that a figure never snaps between poses. */
import { shareOf, smooth } from '../../presentation/tween';
import { type Act, act, type FigurePose } from './figure-pose';

const FADE_IN_SECONDS = 0.16;
const FADE_OUT_SECONDS = 0.28;

interface Turn {
  name: Act;
  start: number;
  /** When it starts to fade. */
  end: number;
}

export class Performer {
  private turns: Turn[] = [];

  /** An act that is played again while it lasts goes on for that much longer. With `Infinity` seconds it is held. */
  play(name: Act, time: number, seconds: number): void {
    this.turns = this.turns.filter(({ end }) => time < end + FADE_OUT_SECONDS);
    const last = this.turns.at(-1);
    if (last?.name === name && time <= last.end) last.end = time + seconds;
    else {
      if (last) last.end = Math.min(last.end, time);
      this.turns.push({ name, start: time, end: time + seconds });
    }
  }

  stop(): void {
    this.turns = [];
  }

  actAt(time: number): Act | undefined {
    return this.turns.findLast(({ start, end }) => start <= time && time < end)?.name;
  }

  /** A held act stops moving once it has faded in. */
  isMoving(time: number): boolean {
    return this.turns.some(({ start, end }) => time < (end === Infinity ? start : end) + FADE_OUT_SECONDS);
  }

  /** Adds `strength` of the acts to the pose. Returns how much of the figure they take up, from 0 to 1. */
  apply(pose: FigurePose, time: number, strength = 1): number {
    let left = 1;
    for (const { name, start, end } of this.turns.toReversed()) {
      const share =
        smooth(shareOf(time, start, FADE_IN_SECONDS)) * (1 - smooth(shareOf(time, end, FADE_OUT_SECONDS)));
      act(pose, name, strength * left * share, end === Infinity ? 0 : time - start);
      left *= 1 - share;
    }
    return 1 - left;
  }
}
