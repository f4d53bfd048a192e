import type { Rules, Seat } from '../../../match/rules';

/** A die's colour is named by the seat that started with it. */
export type DieColour = Seat;

export interface PlacedDie {
  seat: Seat;
  colour: DieColour;
}

export interface HeldDie {
  face: number;
  colour: DieColour;
}

/** 0 is the dumpster and 1 the trash can. */
export type Bin = 0 | 1;

export interface DumpedDie {
  colour: DieColour;
  bin: Bin;
}

export interface Volley {
  seats: Seat[];
  watched: boolean;
}

export interface DiceState {
  /** For each seat, how many dice it has of each colour. */
  supplies: number[][];
  /** Dice that were thrown and are neither placed nor dumped yet. */
  held: (HeldDie | null)[];
  lids: (PlacedDie | null)[][];
  dumped: DumpedDie[];
  sets: number[];
  turn: Seat | null;
  /** The seats still in the roll-off. */
  rollOff: Seat[] | null;
  volley: Volley | null;
  winners: Seat[] | null;
}

export interface DiceOptions {
  startingDice: number;
  firstSeat?: Seat;
}

export type DiceMove =
  | { type: 'roll-off'; faces: (number | null)[] }
  | { type: 'roll'; seat: Seat; face: number; colour?: DieColour }
  | { type: 'volley'; faces: (number | null)[] }
  | { type: 'dash' | 'dump' | 'caught'; seat: Seat }
  | { type: 'sweep' };

export type DumpReason = 'taken' | 'out-of-order' | 'beaten' | 'too-slow' | 'caught';

export interface ThrownDie extends HeldDie {
  seat: Seat;
}

export type DiceEvent =
  | { type: 'rolled-off'; dice: ThrownDie[]; leaders: Seat[] }
  | { type: 'thrown'; dice: ThrownDie[] }
  | { type: 'placed'; seat: Seat; face: number; lid: number }
  | { type: 'dumped'; seat: Seat; face: number; bin: Bin; reason: DumpReason }
  | { type: 'fined'; seat: Seat; face: number; colours: DieColour[] }
  | { type: 'set'; seat: Seat; dice: number }
  | { type: 'out'; seat: Seat }
  | { type: 'over'; winners: Seat[]; byLid: boolean };

export interface DiceRules extends Rules<DiceState, DiceMove, DiceEvent, DiceState, DiceOptions> {
  /** Whether seats choose between DASH and DUMP. */
  canDump: boolean;
  /** The faces that would go on a lid now. */
  needed(state: DiceState): number[];
  /** Whether the dice on the lids may yet decide the game. */
  lidCounts(state: DiceState): boolean;
}
