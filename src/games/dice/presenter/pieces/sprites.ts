/** The drawn dice: where each one is, and how it gets to its next place. */

import type { Seat } from '../../../../match/rules';
import { poseAt } from '../../../../physics/clip';
import { nearestUpright, rotationShowing } from '../../../../physics/faces';
import { DUMPSTER, HINGE, slotCentre, TRAY } from '../../../../physics/measures';
import { isDownTheDrain } from '../../../../physics/pile/chute';
import type { Pile } from '../../../../physics/pile/pile';
import type { Clip, Vec3 } from '../../../../physics/types';
import type { Timeline } from '../../../../presentation/timeline';
import {
  carried,
  copyOf,
  hop,
  type Motion,
  type Placement,
  snappedIn,
  still,
  swing,
  thrown,
} from '../../../../stage/dice/die-motions';
import type { DrawnDie } from '../../../../stage/dice/drawn-die';
import { holders } from '../../rules/position';
import type { Bin, DiceState, DieColour } from '../../rules/types';
import { inHand, inTower, inTray, type Spot, TOWER_DICE } from './places';
import { type Flight, Supplies } from './supplies';

export interface DieSprite extends DrawnDie {
  id: number;
  /** The seat that started with it. */
  origin: DieColour;
  motion: Motion;
  /** Whether it swings with the dumpster's lid. */
  onLid: boolean;
  /** Where its last throw ends, so that it can be put back there. */
  restsAt?: Placement;
}

interface SpriteDeps {
  timeline: Timeline;
  pile: Pile;
  /** For each seat, how the dice that it starts with look. */
  looks: Pick<DrawnDie, 'colour' | 'finish'>[];
  spots: Spot[];
  startingDice: number;
  lidAngle(): number;
}

export const LIFT_SECONDS = 0.34;
export const HOP_SECONDS = 0.32;
export const FLIP_SECONDS = 0.36;
export const CATCH_SECONDS = 0.55;

export class DiceSprites {
  dice: DieSprite[] = [];
  /** The die that each seat has in its hand or on the tray. */
  inPlay: (DieSprite | undefined)[] = [];
  readonly landingPoints: (Vec3 | undefined)[] = [];
  readonly supplies: Supplies<DieSprite>;
  private slots: (DieSprite | undefined)[][] = [];
  private readonly deps: SpriteDeps;

  constructor(deps: SpriteDeps) {
    this.deps = deps;
    this.supplies = new Supplies(deps.spots, deps.startingDice, (...flight) => this.send(...flight));
  }

  /** Sets every die out as the view has it, with no animation. */
  arrange(view: DiceState): void {
    const { pile } = this.deps;
    this.dice = [];
    const add = this.add.bind(this);
    this.supplies.arrange(view.supplies, (origin, at) => add(origin, at, false));
    this.slots = view.lids.map((dice, lid) =>
      dice.map((die, slot) => {
        const at = { position: slotCentre(lid, slot), rotation: rotationShowing(slot + 1), scale: 1 };
        return die ? add(die.colour, at, lid === 0) : undefined;
      }),
    );
    const lanes = holders(view);
    this.inPlay = view.held.map((die, seat) => {
      if (!die) return undefined;
      const restsAt = inTray(lanes.indexOf(seat), lanes.length, die.face);
      return Object.assign(add(die.colour, restsAt, true), { restsAt });
    });
    pile.clear();
    for (const bin of [0, 1] as const) {
      const dice = view.dumped
        .filter((die) => die.bin === bin)
        .map((die) => add(die.colour, inHand(0, 1), false));
      for (const sprite of dice) sprite.motion = this.inPile(sprite);
      pile.place(
        dice.map((sprite) => sprite.id),
        bin,
      );
    }
  }

  /** Poses every die for the present moment, and returns whether any is still moving. */
  pose(): boolean {
    const { timeline, pile } = this.deps;
    for (const sprite of this.dice) this.poseOne(sprite);
    return pile.moving || this.dice.some((sprite) => sprite.motion.endsAt > timeline.time);
  }

  /** Lifts a die of this colour into the seat's hand, and puts back any other that is there. */
  pickUp(seat: Seat, origin: DieColour, lane: number, lanes: number): void {
    if (this.inPlay[seat]?.origin === origin) return;
    this.putBack(seat);
    const sprite = this.supplies.take(seat, origin);
    this.inPlay[seat] = sprite;
    this.send(sprite, inHand(lane, lanes), {
      seconds: LIFT_SECONDS,
      height: 3.6,
      via: this.deps.spots[seat].via,
    });
  }

  putBack(seat: Seat): void {
    if (this.inPlay[seat]) this.supplies.add(seat, [this.takeFromPlay(seat)]);
  }

  /** The die follows `target`, which the caller goes on moving. Unless it `rolls`, it keeps its face up. */
  carry(seat: Seat, target: Vec3, rolls = true): void {
    const sprite = this.inPlay[seat];
    if (!sprite) return;
    sprite.motion = carried(this.now(sprite), target, this.deps.timeline.time, rolls);
    sprite.onLid = false;
  }

  throw(seat: Seat, clip: Clip, die: number): DieSprite {
    const sprite = this.inPlay[seat] as DieSprite;
    sprite.motion = thrown(this.now(sprite), clip, die, this.deps.timeline.time);
    sprite.onLid = true;
    sprite.restsAt = { ...poseAt(clip, die, clip.seconds), scale: 1 };
    this.landingPoints[seat] = sprite.restsAt.position;
    return sprite;
  }

  /** Where a die is at this very moment, which its `position` says only after a frame. */
  positionOf(sprite: DieSprite): Vec3 {
    return this.now(sprite).position;
  }

  /** Moves a die through the air without turning it. */
  lift(sprite: DieSprite, position: Vec3, seconds: number): void {
    this.send(sprite, { ...this.now(sprite), position }, { seconds, height: 0.5 });
  }

  /** Returns a die that was picked up to where its throw ended. */
  putDown(sprite: DieSprite): void {
    if (sprite.restsAt && !sprite.onLid)
      this.send(sprite, sprite.restsAt, { seconds: 0.18, height: 0.6 }, true);
  }

  /** The seat must have a die in play. The caller then places or tosses it. */
  takeFromPlay(seat: Seat): DieSprite {
    const sprite = this.inPlay[seat] as DieSprite;
    this.inPlay[seat] = undefined;
    return sprite;
  }

  place(
    sprite: DieSprite,
    lid: number,
    face: number,
    arc = { seconds: HOP_SECONDS, height: lid === 0 ? 2.4 : 4.5 },
  ): void {
    const rotation = nearestUpright(this.now(sprite).rotation, face);
    this.slots[lid][face - 1] = sprite;
    this.send(sprite, { position: slotCentre(lid, face - 1), rotation, scale: 1 }, arc, lid === 0);
    sprite.motion = snappedIn(sprite.motion);
  }

  toss(sprite: DieSprite, bin: Bin): void {
    const from = this.now(sprite);
    this.deps.pile.toss(sprite.id, from, bin);
    sprite.motion = this.inPile(sprite, from.scale);
    sprite.onLid = false;
  }

  /** With more show than `toss`: the die springs up from the lid, swelling and somersaulting, and flies on from there. */
  flipInto(sprite: DieSprite, bin: Bin): void {
    const { position, rotation } = this.now(sprite);
    const top: Vec3 = [position[0] + (bin === 0 ? -1.5 : 1.5), TRAY.topY + 2, position[2]];
    this.send(
      sprite,
      { position: top, rotation, scale: 1.5 },
      { seconds: FLIP_SECONDS, height: 1.2, flips: 1 },
    );
    this.deps.timeline.later(FLIP_SECONDS, () => this.toss(sprite, bin));
  }

  /** The die somersaults to a pair of paws, which hold it for so many seconds and then flip it into the dumpster. */
  flipToPaws(sprite: DieSprite, paws: Vec3, holdSeconds: number): void {
    const { rotation } = this.now(sprite);
    const over: Vec3 = [paws[0] - 1.5, TRAY.topY + 2.6, 1.5];
    this.send(
      sprite,
      { position: paws, rotation, scale: 0.9 },
      { seconds: CATCH_SECONDS, height: 3, flips: 1 },
    );
    const { later } = this.deps.timeline;
    later(CATCH_SECONDS + holdSeconds, () =>
      this.send(
        sprite,
        { position: over, rotation, scale: 1 },
        { seconds: FLIP_SECONDS, height: 2.6, flips: -1 },
      ),
    );
    later(CATCH_SECONDS + holdSeconds + FLIP_SECONDS, () => this.toss(sprite, 0));
  }

  dumpFromSupply(seat: Seat, origin: DieColour): void {
    this.toss(this.supplies.take(seat, origin), 0);
  }

  bounceInSlots(face: number): void {
    for (const [lid, slots] of this.slots.entries()) {
      const sprite = slots[face - 1];
      if (sprite) this.place(sprite, lid, face, { seconds: 0.2, height: 0.45 });
    }
  }

  paySet(seat: Seat): void {
    this.supplies.add(seat, this.emptySlots(this.slots.length));
  }

  /**
   * Clears the lid: the winners keep the dice of their own colours, and the rest are dumped.
   * Returns a function that sends the winners' dice, with a somersault, to their places in a tower.
   */
  gatherWinners(winners: Seat[]): () => void {
    const share = Math.floor(TOWER_DICE / winners.length);
    const tower = winners.flatMap((seat) => this.supplies.takeSome(seat, share));
    for (const sprite of this.emptySlots(this.slots.length)) {
      if (winners.includes(sprite.origin) && tower.length < TOWER_DICE) tower.push(sprite);
      else this.toss(sprite, 0);
    }
    for (const seat of winners)
      if (!tower.some(({ origin }) => origin === seat)) tower.push(this.standIn(seat));
    return () => {
      for (const [index, sprite] of tower.entries()) {
        const flight = { seconds: 0.8, height: 3.2, flips: 1, delay: (0.6 * index) / tower.length };
        this.send(sprite, inTower(index, tower.length), flight);
      }
    };
  }

  /** A large die in the seat's colour is flung into the dumpster. */
  throwOut(seat: Seat): void {
    const sprite = this.standIn(seat);
    const over: Vec3 = [DUMPSTER.maxX - 4, DUMPSTER.topY + 2.6, 1];
    this.send(
      sprite,
      { position: over, rotation: rotationShowing(1), scale: 2.2 },
      { seconds: 0.6, height: 3, flips: 1 },
    );
    this.deps.timeline.later(0.75, () => this.toss(sprite, 0));
  }

  /** A die that stands for a seat in the last scene, when it may have none left. */
  private standIn(seat: Seat): DieSprite {
    const { x, z } = this.deps.spots[seat];
    return this.add(seat, { position: [x, 0.5, z], rotation: rotationShowing(1), scale: 0.01 }, false);
  }

  private add(origin: DieColour, at: Placement, onLid: boolean): DieSprite {
    const id = this.dice.length;
    this.dice.push({ ...copyOf(at), id, origin, ...this.deps.looks[origin], onLid, motion: still(at) });
    return this.dice[id];
  }

  private poseOne(sprite: DieSprite): void {
    sprite.motion.at(this.deps.timeline.time, sprite);
    const angle = sprite.onLid ? this.deps.lidAngle() : 0;
    if (angle !== 0) swing(sprite, HINGE, angle);
  }

  private now(sprite: DieSprite): Placement {
    this.poseOne(sprite);
    return copyOf(sprite);
  }

  private send(sprite: DieSprite, to: Placement, arc: Flight, onLid = false): void {
    const from = this.now(sprite);
    if (onLid) swing(from, HINGE, -this.deps.lidAngle());
    sprite.motion = hop(from, to, { ...arc, start: this.deps.timeline.time + (arc.delay ?? 0) });
    sprite.onLid = onLid;
  }

  private inPile(sprite: DieSprite, fromScale = 1): Motion {
    const { pile, timeline } = this.deps;
    const start = timeline.time;
    return {
      endsAt: start,
      at(time, out) {
        pile.pose(sprite.id, out);
        out.scale = isDownTheDrain(out.position)
          ? 0
          : fromScale + (1 - fromScale) * Math.min(1, (time - start) * 2);
      },
    };
  }

  private emptySlots(lids: number): DieSprite[] {
    return this.slots
      .slice(0, lids)
      .flatMap((slots) => slots.splice(0).filter((sprite) => sprite !== undefined));
  }
}
