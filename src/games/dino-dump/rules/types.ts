import type { Refusal, Seat } from '../../../match/rules';
import type { Card } from './cards';

/** How many cards a seat is dealt in hand, face up and face down. A hand is refilled to this size. */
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

/** Where a seat's next play comes from: its hand, its face-up row or its face-down row. */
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

/** The numbers that may be played on a pile. */
export interface NumberRange {
  min: number;
  max: number;
}

export type RuleRefusal = Refusal<
  | { code: 'over' | 'dealt' | 'not-dealt' | 'no-swapping' | 'no-cards' | 'power-alone' | 'no-pile' }
  | { code: 'no-seat' | 'swapping' | 'swapped' | 'must-flip' | 'flip-last' | 'must-play'; seat: Seat }
  | { code: 'bad-deal-rows'; field: string; seats: number }
  | { code: 'bad-deal-missing' | 'bad-deal-extra'; card: Card }
  | { code: 'not-your-turn'; seat: Seat; turn: Seat }
  | { code: 'not-held'; seat: Seat; card: Card; place: 'hand' | 'up'; action: 'play' | 'swap' }
  | { code: 'already-flipped'; seat: Seat; position: number }
  | { code: 'mixed'; runs: boolean }
  | { code: 'too-low' | 'too-high'; number: number; range: NumberRange }
>;

export interface SeatCards {
  /** Sorted. */
  hand: Card[];
  /** The cards in the hand that everyone saw go into it. */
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
  /** The seats that have no cards left, in the order in which they finished. */
  out: Seat[];
  loser: Seat | null;
  /** Moves in a row with no card drawn, burned or taken from the table, and nobody going out. */
  quiet: number;
}

export interface DinoState extends Public {
  seats: SeatCards[];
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

export interface DinoRulesTypes {
  state: DinoState;
  view: DinoView;
  options: DinoOptions;
  move: DinoMove;
  event: DinoEvent;
  refusal: RuleRefusal;
}
