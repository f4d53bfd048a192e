/**
 * What a paw does with its seat's die: hold it, reach for it, slap it into a slot, or flick it away.
 * It only ever follows the verdicts. Every paw arrives about as long after its press as any other, so the
 * winner of a close race is also seen to get there first.
 */
import type { Seat } from '../../../../match/rules';
import { HINGE, slotCentre } from '../../../../physics/measures';
import type { Vec3 } from '../../../../physics/types';
import type { Action } from '../../protocol';
import type { PresenterContext } from '../context';
import { snap } from '../knocks';
import { holding, mixPoints, type Paws } from '../pieces/paws';
import type { DieSprite } from '../pieces/sprites';
import { SOUNDS } from '../sounds';

/** A carried die is this high, which clears the hinge and the dice in the slots. */
export const CARRY_HEIGHT = HINGE.y + 1.2;
/** From a verdict until its die is in the slot, at most. */
export const SLAP_SECONDS = 0.22;
const SNATCH_SECONDS = 0.06;
const STRIKE_SECONDS = 0.13;
/** How long before a known press its paw sets off. */
const LEAD_SECONDS = 0.45;
/** A paw that is only threatening stops this far short of its die. */
const CREEP_GAP = 1.8;

interface Activity {
  /** The die that the paw has hold of, or will have at `heldFrom`. */
  die?: DieSprite;
  heldFrom: number;
}

function above([x, , z]: Vec3): Vec3 {
  return [x, CARRY_HEIGHT, z];
}

export class PawMoves {
  /** Replaced by each new move of a seat's paw, which cancels the steps that the last one had left. */
  private readonly activities: Activity[];
  /** Each seat's latest `reach`, which replaces any that has not set off yet. */
  private readonly plans: (object | undefined)[] = [];
  /** Every move that has begun is over by this time. */
  busyUntil = 0;

  private readonly paws: Paws;

  constructor(private readonly context: PresenterContext) {
    this.paws = context.paws;
    this.activities = this.paws.poses.map(() => ({ heldFrom: Infinity }));
  }

  get secondsLeft(): number {
    return Math.max(0, this.busyUntil - this.context.timeline.time);
  }

  /** Whether the seat's paw has gone for its die. */
  isEngaged(seat: Seat): boolean {
    return this.activities[seat].die !== undefined;
  }

  /** Takes hold of the seat's die in play, and stays with it. */
  hold(seat: Seat, seconds = SNATCH_SECONDS): void {
    const die = this.context.sprites.inPlay[seat];
    if (die) this.grab(seat, die, seconds);
  }

  /** Follows a pointer that is waiting for the die to land. */
  hover(seat: Seat, point: Vec3): void {
    this.begin(seat);
    this.paws.follow(seat, () => [point[0], point[1] + 0.9, point[2] + 1.7], 0.1);
  }

  /** Lets go of the die as it is thrown, with a push after it. */
  throw(seat: Seat): void {
    const [x, y, z] = this.paws.poses[seat].position;
    const then = this.begin(seat);
    this.paws.follow(seat, () => [x, y + 0.3, z - 1], 0.09);
    then(0.1, () => this.paws.goHome(seat));
  }

  /** A rival's paw edges toward its die from the moment that it may play. */
  creep(seat: Seat): void {
    const die = this.context.sprites.inPlay[seat];
    if (!die || this.isEngaged(seat)) return;
    const home = this.paws.homeOf(seat);
    const target = (): Vec3 => {
      const goal = holding(die.position);
      const distance = Math.hypot(goal[0] - home[0], goal[2] - home[2]);
      const [x, y, z] = mixPoints(home, goal, 0.6 * Math.max(0, 1 - CREEP_GAP / distance));
      return [x, y + 0.6, z];
    };
    this.paws.follow(seat, target, 0.8);
  }

  /** Sets off in time to be well on the way, die in paw, when a press counts at `pressAt`. */
  reach(seat: Seat, action: Action, pressAt: number, earliest: number): void {
    const { timeline, sprites, hud } = this.context;
    const die = sprites.inPlay[seat];
    if (!die) return;
    const start = Math.max(timeline.time, earliest, pressAt - LEAD_SECONDS);
    const plan = {};
    this.plans[seat] = plan;
    timeline.later(start - timeline.time, () => {
      if (this.plans[seat] !== plan || sprites.inPlay[seat] !== die) return;
      const face = hud.getState().view.held[seat]?.face ?? 1;
      const grabSeconds = this.grab(seat, die, Math.max(SNATCH_SECONDS, 0.55 * (pressAt - start)));
      this.steps(seat)(grabSeconds, () => {
        const goal = action === 'dash' ? above(slotCentre(0, face - 1)) : this.dumpPoint(die);
        const [x, , z] = mixPoints(die.position, goal, 0.6);
        sprites.lift(die, [x, CARRY_HEIGHT, z], Math.max(0.1, pressAt - timeline.time + 0.05));
      });
    });
  }

  /** Lets go of the die, which drops back to where it lay. */
  release(seat: Seat): void {
    const { die } = this.activities[seat];
    this.plans[seat] = undefined;
    if (die && die === this.context.sprites.inPlay[seat]) this.context.sprites.putDown(die);
    this.rest(seat);
  }

  recoil(seat: Seat): void {
    this.release(seat);
    this.paws.jolt(seat, 0);
  }

  rest(seat: Seat): void {
    this.begin(seat);
    this.paws.goHome(seat);
  }

  place(seat: Seat, face: number): void {
    const { sprites } = this.context;
    const die = sprites.takeFromPlay(seat);
    const wait = this.grab(seat, die, SNATCH_SECONDS);
    this.certainly(wait, () => sprites.place(die, 0, face, { seconds: STRIKE_SECONDS, height: 0.9 }));
    this.certainly(wait + STRIKE_SECONDS, () => snap(this.context, 0, face));
    const then = this.steps(seat);
    // The paw comes down flat on top of the die.
    const [x, y, z] = slotCentre(0, face - 1);
    then(wait + STRIKE_SECONDS - 0.04, () => this.paws.follow(seat, () => [x, y + 0.62, z + 0.55], 0.05));
    then(wait + STRIKE_SECONDS + 0.12, () => this.rest(seat));
  }

  /** Carries the die to the dumpster's edge, and flicks it in. */
  dump(seat: Seat): void {
    const die = this.context.sprites.takeFromPlay(seat);
    this.flickAway(seat, die, this.grab(seat, die, SNATCH_SECONDS));
  }

  /** Gets to the slot just after `winner`. If that paw is still there, the two collide. */
  arriveLate(seat: Seat, face: number, winner: Seat): void {
    const { sprites, playCue } = this.context;
    const die = sprites.takeFromPlay(seat);
    const [x, , z] = slotCentre(0, face - 1);
    const side = die.position[0] < x ? -1 : 1;
    const wait = this.grab(seat, die, SNATCH_SECONDS);
    this.certainly(wait, () => sprites.lift(die, [x + 1.15 * side, CARRY_HEIGHT, z + 0.9], STRIKE_SECONDS));
    this.steps(seat)(wait + STRIKE_SECONDS, () => {
      const [rivalX, , rivalZ] = this.paws.poses[winner].position;
      this.paws.jolt(seat, side);
      if (Math.hypot(rivalX - x, rivalZ - z) > 3) return;
      this.paws.jolt(winner, -0.5 * side);
      playCue(SOUNDS.bump);
    });
    this.flickAway(seat, die, wait + STRIKE_SECONDS + 0.16);
  }

  /** The die goes without being played. One that is still rolling is left until `landsAt`. */
  sweep(seat: Seat, landsAt: number): void {
    const { sprites, timeline } = this.context;
    const die = sprites.takeFromPlay(seat);
    this.rest(seat);
    this.certainly(Math.max(0, landsAt - timeline.time), () => sprites.toss(die, 0));
  }

  /** A step that moves a die, and so must happen whatever the paw does meanwhile. */
  certainly(seconds: number, step: () => void): void {
    const { timeline } = this.context;
    this.busyUntil = Math.max(this.busyUntil, timeline.time + seconds);
    timeline.later(seconds, step);
  }

  private dumpPoint({ position: [x, , z] }: DieSprite): Vec3 {
    return [Math.min(x, HINGE.x - 0.6), CARRY_HEIGHT, z];
  }

  private flickAway(seat: Seat, die: DieSprite, wait: number): void {
    const { sprites } = this.context;
    const seconds = STRIKE_SECONDS + 0.04;
    this.certainly(wait, () => sprites.lift(die, this.dumpPoint(die), seconds));
    this.certainly(wait + seconds, () => sprites.toss(die, 0));
    this.steps(seat)(wait + seconds, () => this.rest(seat));
  }

  /** Returns the seconds until the paw has the die, which are few or none if it was on its way. */
  private grab(seat: Seat, die: DieSprite, seconds: number): number {
    const { time } = this.context.timeline;
    const last = this.activities[seat];
    const wait = last.die === die ? Math.min(seconds, Math.max(0, last.heldFrom - time)) : seconds;
    this.begin(seat, die, time + wait);
    if (wait > 0) this.paws.follow(seat, () => holding(this.context.sprites.positionOf(die)), wait, 1);
    return wait;
  }

  private begin(seat: Seat, die?: DieSprite, heldFrom = Infinity): ReturnType<PawMoves['steps']> {
    this.activities[seat] = { die, heldFrom };
    return this.steps(seat);
  }

  /** Returns a function that schedules a step of the seat's current move. */
  private steps(seat: Seat): (seconds: number, step: () => void) => void {
    const activity = this.activities[seat];
    return (seconds, step) =>
      this.context.timeline.later(seconds, () => this.activities[seat] === activity && step());
  }
}
