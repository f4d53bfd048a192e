/** The drawn dice: where each one is, and how it gets to its next place. */
import type { ColourId } from '../../../match/colours';
import type { Seat } from '../../../match/rules';
import { nearestUpright, rotationShowing } from '../../../physics/faces';
import { HINGE, slotCentre } from '../../../physics/measures';
import type { Pile } from '../../../physics/pile';
import type { Clip, Vec3 } from '../../../physics/types';
import type { Timeline } from '../../../presentation/timeline';
import {
  type Arc,
  carried,
  copyOf,
  hop,
  type Motion,
  type Placement,
  still,
  swing,
  thrown,
} from '../../../stage/die-motions';
import { holders } from '../rules/position';
import type { Bin, DiceState, DieColour } from '../rules/types';
import { inHand, inSupply, inTray, type Spot } from './places';

export interface Actor extends Placement {
  id: number;
  origin: DieColour;
  colour: ColourId;
  motion: Motion;
  /** It swings with the dumpster's lid. */
  onLid: boolean;
}

export interface Surroundings {
  timeline: Timeline;
  pile: Pile;
  colours: ColourId[];
  spots: Spot[];
  startingDice: number;
  lidAngle(): number;
}

export const LIFT_SECONDS = 0.34;
export const HOP_SECONDS = 0.32;

export class Cast {
  actors: Actor[] = [];
  /** The die that each seat has in its hand or on the tray. */
  inPlay: (Actor | undefined)[] = [];
  private supplies: Actor[][] = [];
  private slots: (Actor | undefined)[][] = [];
  private readonly around: Surroundings;

  constructor(around: Surroundings) {
    this.around = around;
  }

  /** Sets every die out as the view has it, with no animation. */
  arrange(view: DiceState): void {
    const { pile, colours, spots, startingDice } = this.around;
    this.actors = [];
    const add = (origin: DieColour, at: Placement, onLid: boolean): Actor => {
      const actor = {
        ...copyOf(at),
        id: this.actors.length,
        origin,
        colour: colours[origin],
        onLid,
      };
      this.actors.push({ ...actor, motion: still(at) });
      return this.actors[actor.id];
    };
    this.supplies = view.supplies.map((counts, seat) =>
      counts
        .flatMap((count, origin) => new Array<DieColour>(count).fill(origin))
        .map((origin, index, all) =>
          add(origin, inSupply(spots[seat], index, all.length, startingDice), false),
        ),
    );
    this.slots = view.lids.map((dice, lid) =>
      dice.map((die, slot) => {
        const at = { position: slotCentre(lid, slot), rotation: rotationShowing(slot + 1), scale: 1 };
        return die ? add(die.colour, at, lid === 0) : undefined;
      }),
    );
    const lanes = holders(view);
    this.inPlay = view.held.map((die, seat) =>
      die ? add(die.colour, inTray(lanes.indexOf(seat), lanes.length, die.face), true) : undefined,
    );
    pile.clear();
    for (const bin of [0, 1] as const) {
      const dice = view.dumped
        .filter((die) => die.bin === bin)
        .map((die) => add(die.colour, inHand(0, 1), false));
      for (const actor of dice) actor.motion = this.inPile(actor);
      pile.place(
        dice.map((actor) => actor.id),
        bin,
      );
    }
  }

  /** Poses every die for the present moment, and says whether any is still moving. */
  pose(): boolean {
    const { timeline, pile } = this.around;
    for (const actor of this.actors) this.poseOne(actor);
    return pile.moving || this.actors.some((actor) => actor.motion.endsAt > timeline.time);
  }

  /** Has a die of this colour in the seat's hand, putting back any other. */
  pickUp(seat: Seat, origin: DieColour, lane: number, lanes: number): void {
    if (this.inPlay[seat]?.origin === origin) return;
    this.putBack(seat);
    const actor = this.takeFromSupply(seat, origin);
    this.inPlay[seat] = actor;
    this.send(actor, inHand(lane, lanes), { seconds: LIFT_SECONDS, height: 3.6 });
  }

  putBack(seat: Seat): void {
    const actor = this.letGo(seat);
    if (actor) this.addToSupply(seat, [actor]);
  }

  carry(seat: Seat, target: Vec3): void {
    const actor = this.inPlay[seat];
    if (actor) actor.motion = carried(this.now(actor), target, this.around.timeline.time);
  }

  throw(seat: Seat, clip: Clip, die: number): void {
    const actor = this.inPlay[seat] as Actor;
    actor.motion = thrown(this.now(actor), clip, die, this.around.timeline.time);
    actor.onLid = true;
  }

  place(seat: Seat, lid: number, face: number): void {
    const actor = this.letGo(seat) as Actor;
    const rotation = nearestUpright(this.now(actor).rotation, face);
    this.slots[lid][face - 1] = actor;
    const arc = { seconds: HOP_SECONDS, height: lid === 0 ? 2.4 : 4.5 };
    this.send(actor, { position: slotCentre(lid, face - 1), rotation, scale: 1 }, arc, lid === 0);
  }

  dump(seat: Seat, bin: Bin): void {
    this.toss(this.letGo(seat) as Actor, bin);
  }

  dumpFromSupply(seat: Seat, origin: DieColour): void {
    this.toss(this.takeFromSupply(seat, origin), 0);
  }

  paySet(seat: Seat): void {
    this.addToSupply(seat, this.emptySlots(this.slots.length));
  }

  /** Before the lid shuts, what is on it goes into the dumpster. */
  tipLid(): void {
    for (const actor of this.emptySlots(1)) this.toss(actor, 0);
  }

  cheer(seat: Seat): void {
    const supply = this.supplies[seat];
    supply.forEach((actor, index) => {
      const delay = (0.5 * index) / supply.length;
      this.send(actor, this.supplyPlace(seat, index), { seconds: 0.7, height: 3, flips: 1, delay });
    });
  }

  private poseOne(actor: Actor): void {
    actor.motion.at(this.around.timeline.time, actor);
    const angle = actor.onLid ? this.around.lidAngle() : 0;
    if (angle !== 0) swing(actor, HINGE, angle);
  }

  private now(actor: Actor): Placement {
    this.poseOne(actor);
    return copyOf(actor);
  }

  private send(
    actor: Actor,
    to: Placement,
    arc: Omit<Arc, 'start'> & { delay?: number },
    onLid = false,
  ): void {
    const from = this.now(actor);
    if (onLid) swing(from, HINGE, -this.around.lidAngle());
    actor.motion = hop(from, to, { ...arc, start: this.around.timeline.time + (arc.delay ?? 0) });
    actor.onLid = onLid;
  }

  private letGo(seat: Seat): Actor | undefined {
    const actor = this.inPlay[seat];
    this.inPlay[seat] = undefined;
    return actor;
  }

  private inPile(actor: Actor, fromScale = 1): Motion {
    const { pile, timeline } = this.around;
    const start = timeline.time;
    return {
      endsAt: start,
      at(time, out) {
        pile.pose(actor.id, out);
        out.scale = Math.min(1, fromScale + (time - start) * 2);
      },
    };
  }

  private toss(actor: Actor, bin: Bin): void {
    const from = this.now(actor);
    this.around.pile.toss(actor.id, from, bin);
    actor.motion = this.inPile(actor, from.scale);
    actor.onLid = false;
  }

  private emptySlots(lids: number): Actor[] {
    return this.slots
      .slice(0, lids)
      .flatMap((slots) => slots.splice(0).filter((actor) => actor !== undefined));
  }

  private supplyPlace(seat: Seat, index: number): Placement {
    return inSupply(this.around.spots[seat], index, this.supplies[seat].length, this.around.startingDice);
  }

  /** Moves the die that fills a gap, and all of them if the supply's scale has changed. */
  private restack(seat: Seat, scaleBefore: number, gap = -1): void {
    const rescaled = this.supplyPlace(seat, 0).scale !== scaleBefore;
    this.supplies[seat].forEach((actor, index) => {
      if (rescaled || index === gap)
        this.send(actor, this.supplyPlace(seat, index), { seconds: 0.3, height: 1 });
    });
  }

  private takeFromSupply(seat: Seat, origin: DieColour): Actor {
    const supply = this.supplies[seat];
    const { scale } = this.supplyPlace(seat, 0);
    const index = supply.findLastIndex((actor) => actor.origin === origin);
    const actor = supply[index];
    supply[index] = supply[supply.length - 1];
    supply.pop();
    this.restack(seat, scale, index);
    return actor;
  }

  private addToSupply(seat: Seat, actors: Actor[]): void {
    const { scale } = this.supplyPlace(seat, 0);
    const first = this.supplies[seat].push(...actors) - actors.length;
    this.restack(seat, scale);
    actors.forEach((actor, index) => {
      const arc = { seconds: 0.55, height: 6.5, flips: 1, delay: (0.3 * index) / actors.length };
      this.send(actor, this.supplyPlace(seat, first + index), arc);
    });
  }
}
