import type { Refusal, Rules, Seat } from '../../../match/rules';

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

interface Volley {
  seats: Seat[];
  /** Whether a seat that holds back a fitting die is caught. */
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
  /** `ms` is how long the seat took. The rules only copy it into their events. */
  | { type: 'dash' | 'dump' | 'caught'; seat: Seat; ms?: number }
  | { type: 'sweep' };

export type DumpReason = 'taken' | 'out-of-order' | 'beaten' | 'too-slow' | 'caught';

export interface ThrownDie extends HeldDie {
  seat: Seat;
}

export type DiceEvent =
  | { type: 'rolled-off'; dice: ThrownDie[]; leaders: Seat[] }
  | { type: 'thrown'; dice: ThrownDie[]; volley: Volley | null }
  | { type: 'placed'; seat: Seat; face: number; colour: DieColour; lid: number; ms?: number }
  | { type: 'dumped'; seat: Seat; face: number; colour: DieColour; bin: Bin; reason: DumpReason; ms?: number }
  /** `colours` are those of the dice that go from the seat's supply to the dumpster. */
  | { type: 'fined'; seat: Seat; face: number; colours: DieColour[]; ms?: number }
  /** `colours` are those of the dice that go from the lids to the seat's supply, and `dice` is their number. */
  | { type: 'set'; seat: Seat; dice: number; colours: DieColour[] }
  | { type: 'out'; seat: Seat }
  | { type: 'over'; winners: Seat[]; byLid: boolean };

export type EventOf<Type extends DiceEvent['type']> = Extract<DiceEvent, { type: Type }>;

export type DiceRefusal = Refusal<
  | { code: 'over' | 'no-roll-off' | 'roll-off-first' | 'dice-held' | 'nothing-held' | 'not-watched' }
  | { code: 'no-face' | 'extra-face' | 'no-die' | 'slot-free' | 'slot-taken'; seat: Seat }
  | { code: 'not-your-turn'; seat: Seat; turn: Seat }
  | { code: 'no-seat'; seat: Seat; seats: number }
  | { code: 'face-count'; faces: number; seats: number }
  | { code: 'wrong-game'; move: DiceMove['type'] }
>;

export interface DiceRulesTypes {
  state: DiceState;
  view: DiceState;
  options: DiceOptions;
  move: DiceMove;
  event: DiceEvent;
  refusal: DiceRefusal;
}

export interface DiceRules extends Rules<DiceRulesTypes> {
  /** Whether seats choose between DASH and DUMP. */
  canDump: boolean;
  /** The faces that would go on a lid now. */
  needed(state: DiceState): number[];
  /** Whether the dice on the lids could still decide the game. */
  lidCounts(state: DiceState): boolean;
}
