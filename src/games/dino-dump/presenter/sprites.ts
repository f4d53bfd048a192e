import type { Seat } from '../../../match/rules';
import type { Timeline } from '../../../presentation/timeline';
import { shareOf, smooth } from '../../../presentation/tween';
import { type Card, PACK, placeOf } from '../rules/cards';
import type { DinoView } from '../rules/types';
import { spotOf } from './measures';
import {
  FACING_CAMERA,
  FLAT,
  type HandPlacement,
  inDeck,
  inFan,
  inPit,
  inRow,
  onPile,
  type Placement,
  type Pose,
  raised,
  SPREAD,
} from './poses';

/** A card in the 3D scene. `face` is null until this page is allowed to know it. */
export class CardSprite {
  face: Card | null = null;
  readonly pose: Pose = { ...FLAT };
  drawn = true;
  shaded = true;
  from = FLAT;
  goal = FLAT;
  start = 0;
  seconds = 0;
  arc = 0;
  /** When the scene stops drawing it, because it has burned or the HUD now draws it in the hand. */
  goneAt = Infinity;
}

interface SeatSprites {
  hand: CardSprite[];
  up: (CardSprite | null)[];
  down: (CardSprite | null)[];
  /** Whether this page may see the hand. */
  open: boolean;
}

export interface Flight {
  seconds: number;
  /** Seconds between one card's start and the next card's. */
  stagger?: number;
  arc?: number;
}

const FIELDS = Object.keys(FLAT) as (keyof Pose)[];
const MAKE_ROOM: Flight = { seconds: 0.25 };

/** The pack's 84 cards. Scripts move them between places, and `fly` then sends each to where it belongs. */
export class CardSprites {
  readonly all = PACK.map(() => new CardSprite());
  deck: CardSprite[] = [];
  pile: CardSprite[] = [];
  burned: CardSprite[] = [];
  seats: SeatSprites[] = [];
  held: CardSprite | null = null;
  front: Seat = 0;
  pileHeat = 0;
  /** Whether even a hand that this page may see lies face down. */
  hidesHands = false;
  /** Where the front seat let go of the cards of the move that it has just sent. */
  droppedAt: Placement | undefined;
  handPlacement: HandPlacement = () => ({ x: 0, y: 2, z: 11, yaw: 0, scale: 1 });

  constructor(
    private readonly timeline: Timeline,
    private readonly still: () => boolean,
  ) {}

  /** Gives every card its place in a view, taking them off the top of a full deck. */
  assign({ seats, pile, burned }: DinoView): void {
    this.deck = [...this.all];
    for (const sprite of this.all) sprite.face = null;
    const take = (face: Card | null): CardSprite => Object.assign(this.deck.pop() as CardSprite, { face });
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

  takeFromHand(seat: Seat, face: Card): CardSprite {
    const { hand, open } = this.seats[seat];
    const index = open ? hand.findLastIndex((sprite) => sprite.face === face) : Math.floor(hand.length / 2);
    return Object.assign(hand.splice(index, 1)[0], { face });
  }

  takeFromRow(row: (CardSprite | null)[], position: number): CardSprite {
    return row.splice(position, 1, null)[0] as CardSprite;
  }

  /** Moves the seat's cards to where they were dropped, if they were dragged. Returns whether they were. */
  startAtDrop(seat: Seat, moving: CardSprite[]): boolean {
    const { droppedAt } = this;
    if (!droppedAt || seat !== this.front) return false;
    this.droppedAt = undefined;
    for (const [order, sprite] of moving.entries()) {
      const pose = { ...sprite.pose, ...droppedAt, tilt: FACING_CAMERA, y: droppedAt.y + order * 0.02 };
      Object.assign(sprite, { from: pose, goal: pose });
    }
    return true;
  }

  putInHand(seat: Seat, moving: CardSprite[]): void {
    const { hand, open } = this.seats[seat];
    hand.push(...moving);
    if (open) hand.sort((a, b) => placeOf(a.face as Card) - placeOf(b.face as Card));
  }

  /** Animates `movers` one after another, while the other cards make room. Returns the seconds that it takes. */
  fly(movers: CardSprite[] = [], flight = MAKE_ROOM): number {
    const { time } = this.timeline;
    const total = flight.seconds + (flight.stagger ?? 0) * Math.max(0, movers.length - 1);
    const instant = this.still() || flight.seconds === 0;
    this.pose();
    this.eachGoal((sprite, goal, gone) => {
      const order = movers.indexOf(sprite);
      const launch = (start: number, { seconds, arc = 0 }: Flight, goneAt: number): void => {
        Object.assign(sprite, {
          from: { ...sprite.pose },
          start,
          seconds,
          arc,
          goneAt: gone ? goneAt : Infinity,
        });
      };
      if (instant) launch(time, { seconds: 0 }, time);
      else if (order >= 0) launch(time + order * (flight.stagger ?? 0), flight, time + total);
      else if (
        time >= sprite.start + sprite.seconds &&
        FIELDS.some((field) => goal[field] !== sprite.goal[field])
      ) {
        launch(time, MAKE_ROOM, Math.min(time, sprite.goneAt));
      }
      // A card that is already in the air only changes its destination.
      sprite.goal = goal;
    });
    return total;
  }

  /** Updates every pose to the current time. Returns whether any card is still moving. */
  pose(): boolean {
    const { time } = this.timeline;
    let moving = false;
    for (const sprite of this.all) {
      const { pose, from, goal } = sprite;
      const share = shareOf(time, sprite.start, sprite.seconds);
      const eased = smooth(share);
      for (const field of FIELDS) pose[field] = from[field] + (goal[field] - from[field]) * eased;
      pose.y += sprite.arc * Math.sin(Math.PI * share);
      sprite.drawn = time < sprite.goneAt;
      moving ||= sprite.drawn && (share < 1 || sprite.goneAt < Infinity);
    }
    return moving;
  }

  private eachGoal(visit: (sprite: CardSprite, goal: Pose, gone: boolean) => void): void {
    const place = (sprite: CardSprite | null, goal: Pose, shaded = true, gone = false): void => {
      if (!sprite) return;
      sprite.shaded = shaded;
      visit(sprite, goal, gone);
    };
    const { deck, pile, burned, seats } = this;
    for (const [height, sprite] of deck.entries()) place(sprite, inDeck(height), height === 0);
    for (const [height, sprite] of pile.entries()) {
      const shows = height === 0 || height >= pile.length - SPREAD;
      place(sprite, { ...onPile(height, pile.length), heat: this.pileHeat }, shows);
    }
    for (const [order, sprite] of burned.entries()) place(sprite, inPit(order), false, true);
    place(this.held, raised(Boolean(this.held?.face)));
    for (const [seat, { hand, up, down }] of seats.entries()) {
      const open = seats[seat].open && !this.hidesHands;
      const spot = spotOf(seat, this.front, seats.length);
      for (const [position, sprite] of up.entries()) place(sprite, inRow(spot, position, true));
      for (const [position, sprite] of down.entries()) place(sprite, inRow(spot, position, false));
      for (const [index, sprite] of hand.entries()) {
        const inOwnHand = { ...FLAT, tilt: FACING_CAMERA, flip: open ? 0 : Math.PI };
        if (seat === this.front)
          place(sprite, { ...inOwnHand, ...this.handPlacement(index, hand.length) }, false, true);
        else place(sprite, inFan(spot, index, hand.length, open), false);
      }
    }
  }
}
