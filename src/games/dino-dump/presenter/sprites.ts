import type { Seat } from '../../../match/rules';
import type { Timeline } from '../../../presentation/timeline';
import { shareOf, smooth } from '../../../presentation/tween';
import { type Card, PACK, placeOf } from '../rules/cards';
import type { DinoView } from '../rules/types';
import { spotOf } from './measures';
import {
  FACING_CAMERA,
  FLAT,
  inDeck,
  inFan,
  inPit,
  inRow,
  onPile,
  type Pose,
  raised,
  SPREAD,
  type Tray,
} from './poses';

/** A card on the table. It has a face only once the page has been told it. */
export class Actor {
  face: Card | null = null;
  readonly pose: Pose = { ...FLAT };
  drawn = true;
  shaded = true;
  from = FLAT;
  goal = FLAT;
  start = 0;
  seconds = 0;
  arc = 0;
  /** When it stops being drawn: it has burned, or the page has taken it into the hand. */
  goneAt = Infinity;
}

interface Holding {
  hand: Actor[];
  up: (Actor | null)[];
  down: (Actor | null)[];
  open: boolean;
}

export interface Flight {
  seconds: number;
  /** Between one card's start and the next's. */
  stagger?: number;
  arc?: number;
}

const FIELDS = Object.keys(FLAT) as (keyof Pose)[];
const SHUFFLE_UP: Flight = { seconds: 0.25 };

/** The pack's 84 cards. Scripts move them between places, and `fly` then sends each to where it belongs. */
export class Cast {
  readonly actors = PACK.map(() => new Actor());
  deck: Actor[] = [];
  pile: Actor[] = [];
  burned: Actor[] = [];
  seats: Holding[] = [];
  held: Actor | null = null;
  front: Seat = 0;
  pileHeat = 0;
  tray: Tray = () => ({ x: 0, y: 2, z: 11, yaw: 0, scale: 1 });

  constructor(
    private readonly timeline: Timeline,
    private readonly still: () => boolean,
  ) {}

  /** Gives every card its place in a view, taking them off the top of a full deck. */
  assign({ seats, pile, burned }: DinoView): void {
    this.deck = [...this.actors];
    for (const actor of this.actors) actor.face = null;
    const take = (face: Card | null): Actor => Object.assign(this.deck.pop() as Actor, { face });
    const downs = seats.map(({ down }) => down.map((there) => (there ? take(null) : null)));
    const ups = seats.map(({ up }) => up.map((card) => card && take(card)));
    this.seats = seats.map(({ hand, handSize }, seat) => ({
      hand: Array.from({ length: handSize }, (_, index) => take(hand?.[index] ?? null)),
      up: ups[seat],
      down: downs[seat],
      open: hand !== null,
    }));
    this.pile = pile.map(take);
    this.burned = burned.map(take);
    this.held = null;
    this.pileHeat = 0;
  }

  takeFromHand(seat: Seat, face: Card): Actor {
    const { hand, open } = this.seats[seat];
    const index = open ? hand.findLastIndex((actor) => actor.face === face) : Math.floor(hand.length / 2);
    return Object.assign(hand.splice(index, 1)[0], { face });
  }

  takeFromRow(row: (Actor | null)[], position: number): Actor {
    return row.splice(position, 1, null)[0] as Actor;
  }

  putInHand(seat: Seat, actors: Actor[]): void {
    const { hand, open } = this.seats[seat];
    hand.push(...actors);
    if (open) hand.sort((a, b) => placeOf(a.face as Card) - placeOf(b.face as Card));
  }

  /** Flies `movers` in turn, while the rest make room. Gives the seconds until the last has landed. */
  fly(movers: Actor[] = [], flight = SHUFFLE_UP): number {
    const { time } = this.timeline;
    const total = flight.seconds + (flight.stagger ?? 0) * Math.max(0, movers.length - 1);
    const instant = this.still() || flight.seconds === 0;
    this.pose();
    this.eachGoal((actor, goal, gone) => {
      const order = movers.indexOf(actor);
      const launch = (start: number, { seconds, arc = 0 }: Flight, goneAt: number): void => {
        Object.assign(actor, {
          from: { ...actor.pose },
          start,
          seconds,
          arc,
          goneAt: gone ? goneAt : Infinity,
        });
      };
      if (instant) launch(time, { seconds: 0 }, time);
      else if (order >= 0) launch(time + order * (flight.stagger ?? 0), flight, time + total);
      else if (
        time >= actor.start + actor.seconds &&
        FIELDS.some((field) => goal[field] !== actor.goal[field])
      ) {
        launch(time, SHUFFLE_UP, Math.min(time, actor.goneAt));
      }
      // A card that is already in the air only changes its aim.
      actor.goal = goal;
    });
    return total;
  }

  /** Poses every card for this moment, and says whether any is still on its way. */
  pose(): boolean {
    const { time } = this.timeline;
    let moving = false;
    for (const actor of this.actors) {
      const { pose, from, goal } = actor;
      const share = shareOf(time, actor.start, actor.seconds);
      const eased = smooth(share);
      for (const field of FIELDS) pose[field] = from[field] + (goal[field] - from[field]) * eased;
      pose.y += actor.arc * Math.sin(Math.PI * share);
      actor.drawn = time < actor.goneAt;
      moving ||= actor.drawn && (share < 1 || actor.goneAt < Infinity);
    }
    return moving;
  }

  private eachGoal(visit: (actor: Actor, goal: Pose, gone: boolean) => void): void {
    const place = (actor: Actor | null, goal: Pose, shaded = true, gone = false): void => {
      if (!actor) return;
      actor.shaded = shaded;
      visit(actor, goal, gone);
    };
    const { deck, pile, burned, seats } = this;
    for (const [height, actor] of deck.entries()) place(actor, inDeck(height), height === 0);
    for (const [height, actor] of pile.entries()) {
      const shows = height === 0 || height >= pile.length - SPREAD;
      place(actor, { ...onPile(height, pile.length), heat: this.pileHeat }, shows);
    }
    for (const [order, actor] of burned.entries()) place(actor, inPit(order), false, true);
    place(this.held, raised(Boolean(this.held?.face)));
    for (const [seat, { hand, up, down, open }] of seats.entries()) {
      const spot = spotOf(seat, this.front, seats.length);
      for (const [position, actor] of up.entries()) place(actor, inRow(spot, position, true));
      for (const [position, actor] of down.entries()) place(actor, inRow(spot, position, false));
      for (const [index, actor] of hand.entries()) {
        const inTray = { ...FLAT, tilt: FACING_CAMERA, flip: open ? 0 : Math.PI };
        if (seat === this.front) place(actor, { ...inTray, ...this.tray(index, hand.length) }, false, true);
        else place(actor, inFan(spot, index, hand.length, open), false);
      }
    }
  }
}
