import type { Seat } from '../../../match/rules';
import type { Card } from './cards';

/** How many cards a seat is dealt in each of its three places, and draws back up to. */
export const ROW = 3;
export const STALEMATE_MOVES = 100;

export interface DinoOptions {
  firstSeat: Seat;
  runs: boolean;
  /** House rule: hand and face-up cards may be swapped before the first play. */
  swapping: boolean;
  /** House rule: the pile may be picked up by a seat that could play. */
  freePickUp: boolean;
}

export interface Deal {
  type: 'deal';
  down: Card[][];
  up: Card[][];
  hands: Card[][];
  /** Top card first. */
  deck: Card[];
}

export type SeatMove =
  | { type: 'play'; seat: Seat; cards: Card[] }
  | { type: 'flip'; seat: Seat; position: number }
  | { type: 'pick-up'; seat: Seat }
  | { type: 'swap'; seat: Seat; hand: Card; up: Card }
  | { type: 'ready'; seat: Seat };

export type DinoMove = Deal | SeatMove;

export type Source = 'hand' | 'up' | 'down';

export type DinoEvent =
  | { type: 'deal' }
  | { type: 'swap'; seat: Seat; hand: Card; up: Card }
  | { type: 'ready'; seat: Seat }
  | { type: 'play'; seat: Seat; from: 'hand' | 'up'; cards: Card[] }
  /** The card lands on the pile. If it doesn't fit, a `pick-up` follows. */
  | { type: 'flip'; seat: Seat; position: number; card: Card; fits: boolean }
  | { type: 'pick-up'; seat: Seat; cards: Card[] }
  | { type: 'burn'; seat: Seat; count: number; fourOfAKind: boolean }
  | { type: 'reverse'; direction: Direction }
  /** Null for each card that the viewer may not see. */
  | { type: 'draw'; seat: Seat; cards: (Card | null)[] }
  | { type: 'again'; seat: Seat }
  | { type: 'out'; seat: Seat; place: number }
  | { type: 'end'; loser: Seat; stalemate: boolean };

export type Direction = 1 | -1;

export interface Holding {
  /** Sorted. */
  hand: Card[];
  /** What everyone saw go into the hand, less what has been played since. */
  seen: Card[];
  up: (Card | null)[];
  down: (Card | null)[];
}

/** What everyone at the table knows. */
interface Public {
  options: DinoOptions;
  /** Bottom card first. */
  pile: Card[];
  burned: Card[];
  /** Null before the deal and after the end. */
  turn: Seat | null;
  direction: Direction;
  /** The seats that may still swap. Play starts when there are none. */
  swapping: Seat[];
  out: Seat[];
  loser: Seat | null;
  /** Moves in a row that have brought the end no nearer. */
  quiet: number;
}

export interface DinoState extends Public {
  seats: Holding[];
  deck: Card[];
}

export interface SeatView {
  /** Null if the viewer may not see it. */
  hand: Card[] | null;
  handSize: number;
  seen: Card[];
  up: (Card | null)[];
  /** Whether a card lies at each position. */
  down: boolean[];
}

export interface DinoView extends Public {
  seats: SeatView[];
  deck: number;
}
