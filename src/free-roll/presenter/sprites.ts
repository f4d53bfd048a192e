/** The poses and motions of Free Roll's dice. */
import type { ColourId } from '../../match/colours';
import { ARENAS } from '../../physics/arenas';
import { poseAt } from '../../physics/clip';
import { releasePoint } from '../../physics/gesture';
import { spreadApart } from '../../physics/launch';
import { randomRotation } from '../../physics/maths';
import type { Random } from '../../physics/random';
import type { ArenaId, Clip, Gesture, Vec3 } from '../../physics/types';
import { carried, copyOf, hop, type Motion, type Placement, still, thrown } from '../../stage/die-motions';
import type { DiceChoice } from '../world/free-roll-throw';
import type { Playhead } from './playhead';

export interface DieSprite extends Placement {
  colour: ColourId;
  motion: Motion;
}

export type HandPosition = Pick<Gesture, 'x' | 'z'>;

export const HAND_START: Record<ArenaId, HandPosition> = {
  tray: { x: 0, z: 0.6 },
  alley: { x: 0.35, z: 0 },
  dumpster: { x: 0, z: 0 },
};

export const GATHER_SECONDS = 0.28;

export class DiceSprites {
  dice: DieSprite[] = [];
  /** Where each die waits in the hand. `targets` is where it heads while the hand is dragged. */
  private restPositions: Vec3[] = [];
  private targets: Vec3[] | null = null;
  private arena: ArenaId = 'tray';

  /** Sets the number and colours of the dice. Existing dice stay where they are. */
  fill({ arena, dice, colours }: DiceChoice, random: Random): void {
    const rest = releasePoint(HAND_START[arena], arena);
    this.arena = arena;
    this.restPositions = spreadApart(new Array<Vec3>(dice).fill(rest), ARENAS[arena].reach);
    this.dice = this.restPositions.map((position, index) => {
      const fresh: Placement = { position, rotation: randomRotation(random), scale: 1 };
      const die = this.dice[index] ?? { ...copyOf(fresh), motion: still(fresh) };
      return { ...die, colour: colours[index % colours.length] };
    });
  }

  gather(time: number): void {
    this.move(time, (from, index) => {
      const position = this.restPositions[index];
      const away = Math.hypot(position[0] - from.position[0], position[2] - from.position[2]);
      return hop(
        from,
        { ...from, position },
        { start: time, seconds: GATHER_SECONDS, height: Math.min(6, away * 0.4) },
      );
    });
  }

  carry(place: HandPosition, time: number): void {
    const [rest, hand] = [HAND_START[this.arena], place].map((each) => releasePoint(each, this.arena));
    const { reach } = ARENAS[this.arena];
    if (!this.targets) {
      const targets = this.restPositions.map((position): Vec3 => [...position]);
      this.move(time, (from, index) => carried(from, targets[index], time));
      this.targets = targets;
    }
    this.targets.forEach((target, index) => {
      target[0] = Math.min(
        reach.maxX + 0.4,
        Math.max(reach.minX - 0.4, this.restPositions[index][0] + hand[0] - rest[0]),
      );
      target[2] = Math.min(
        reach.maxZ + 0.4,
        Math.max(reach.minZ - 0.4, this.restPositions[index][2] + hand[2] - rest[2]),
      );
    });
  }

  throw(clip: Clip, time: number): void {
    this.move(time, (from, index) => thrown(from, clip, index, time));
  }

  follow(clip: Clip, playhead: Playhead, time: number): void {
    this.move(time, (_, index) => ({
      endsAt: playhead.endsAt,
      at: (now, out) => void poseAt(clip, index, playhead.at(now), out),
    }));
  }

  /** Updates every die's pose, and returns whether any is still moving. */
  pose(time: number): boolean {
    for (const die of this.dice) die.motion.at(time, die);
    return this.dice.some((die) => die.motion.endsAt > time);
  }

  private move(time: number, motionOf: (from: Placement, index: number) => Motion): void {
    this.pose(time);
    this.targets = null;
    this.dice.forEach((die, index) => {
      die.motion = motionOf(copyOf(die), index);
    });
  }
}
