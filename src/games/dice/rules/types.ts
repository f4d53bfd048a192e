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
  /** The seats whose die's slot was already taken at the throw. */
  slotTaken: Seat[];
  spilled: Seat[];
}

/** A seat's first press in a volley, judged against the lid as it was at the throw. */
export interface FirstPress {
  result: 'right' | 'wrong' | 'early' | 'none';
  /** From the start of the seat's clock. A right press always has it, and a wrong one may. */
  ms?: number;
}

export interface Score {
  points: number;
  /** Right first presses in a row. */
  streak: number;
  bestStreak: number;
  /** Wrong and early first presses. */
  mistakes: number;
  /** Dice played with a DASH or a DUMP, and no fumble before it. They are counted in unscored matches too. */
  cleanPlays: number;
}

/** A match of a fixed number of volleys, from which nobody goes out. The player in seat 0 is the one it is about. */
interface Round {
  volleys: number;
  /** The state before the last throw, for as long as that throw can be taken back. */
  before: DiceState | null;
  /** Whether the next throw stands in for one that was taken back. */
  isRedo: boolean;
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
  /** How many volleys have been thrown. */
  volleys: number;
  scramble: boolean;
  round: Round | null;
  /** Whether first presses earn points. */
  scored: boolean;
  /** The seats whose first press in the latest volley has not been scored yet. */
  unscored: Seat[];
  scores: Score[];
  /** The seats that are out, the earliest first. Those that went out in one volley are together. */
  out: Seat[][];
  winners: Seat[] | null;
  /** Whether the match went to the most dice on the lid, and not to the last seat with dice. */
  wonByLid: boolean;
}

export interface DiceOptions {
  startingDice: number;
  firstSeat?: Seat;
  style?: 'scramble' | 'signal';
  pace?: string;
  /** Makes the match a round of this many volleys. */
  volleys?: number;
}

/** What the referee saw. It explains a move and feeds the score, but never changes where a die goes. */
export interface PlayDetails {
  /** How long the seat took, from the start of its clock. */
  ms?: number;
  /** How long after a rival's DASH for the same slot this one came. */
  behindMs?: number;
  /** The seat that started the lid falling, if that is what ended this seat's time. */
  lidBy?: Seat;
  /** Which of the seats that the move affects had fumbled in this volley. */
  fumbled?: Seat[];
}

export type SeatMove = {
  type: 'dash' | 'dump' | 'wrong-dump' | 'caught' | 'spill';
  seat: Seat;
} & PlayDetails;

export type DiceMove =
  | { type: 'roll-off'; faces: (number | null)[] }
  | { type: 'roll'; seat: Seat; face: number; colour?: DieColour }
  | { type: 'volley'; faces: (number | null)[] }
  | SeatMove
  | ({ type: 'first-press'; seat: Seat } & FirstPress)
  /** Takes back a round's last volley, which was cut short before its player pressed. */
  | { type: 'take-back' }
  /** With a seat, which only a scramble allows, it dumps that seat's die alone. */
  | ({ type: 'sweep'; seat?: Seat } & PlayDetails);

export type DumpReason = 'taken' | 'out-of-order' | 'beaten' | 'too-slow' | 'caught' | 'wrong-dump';

/** Why a die of a volley was dumped. `fitted` is whether its slot was still free. */
export type DumpCause =
  | { kind: 'taken' }
  /** Its owner pressed DUMP, although its slot was free. */
  | { kind: 'wrong-dump' }
  /** A rival took its slot in this volley. */
  | { kind: 'beaten'; by: Seat; behindMs?: number }
  /** In Waste War, this higher face fitted. */
  | { kind: 'outranked'; face: number }
  /** A rival's set ended the volley. */
  | { kind: 'set'; by: Seat }
  | { kind: 'lid'; by: Seat; fitted: boolean }
  | { kind: 'time'; fitted: boolean };

/** How a seat played its die. `ms` is set only if the seat pressed. */
export interface PlayFacts {
  ms?: number;
  fumbled?: true;
}

export interface ThrownDie extends HeldDie {
  seat: Seat;
}

export type DiceEvent =
  | { type: 'rolled-off'; dice: ThrownDie[]; leaders: Seat[] }
  | { type: 'thrown'; dice: ThrownDie[]; volley: Volley | null }
  | ({ type: 'placed'; seat: Seat; face: number; colour: DieColour; lid: number } & PlayFacts)
  | ({
      type: 'dumped';
      seat: Seat;
      face: number;
      colour: DieColour;
      bin: Bin;
      reason: DumpReason;
      cause?: DumpCause;
    } & PlayFacts)
  /** `colours` are those of the dice that go from the supply to the dumpster, and `ms` is how long the die was held. */
  | { type: 'fined'; seat: Seat; face: number; colours: DieColour[]; ms?: number; fumbled?: true }
  /** A die goes from the seat's supply to the dumpster. */
  | { type: 'spilled'; seat: Seat; colour: DieColour }
  /** `colours` are those of the dice that go from the lids to the seat's supply, and `dice` is their number. */
  | { type: 'set'; seat: Seat; dice: number; colours: DieColour[] }
  /** `points` is by how much the seat's score changed, and `brokenStreak` the length of the streak that this ended. */
  | ({ type: 'scored'; seat: Seat; points: number; brokenStreak: number } & FirstPress)
  | { type: 'taken-back' }
  | { type: 'out'; seat: Seat }
  | { type: 'over'; winners: Seat[]; byLid: boolean };

export type EventOf<Type extends DiceEvent['type']> = Extract<DiceEvent, { type: Type }>;

export type DiceRefusal = Refusal<
  | { code: 'over' | 'no-roll-off' | 'roll-off-first' | 'dice-held' | 'nothing-held' | 'not-watched' }
  | { code: 'nothing-to-take-back' | 'press-awaited' }
  | { code: 'no-press-awaited'; seat: Seat }
  | { code: 'no-face' | 'extra-face' | 'no-die' | 'slot-free' | 'slot-taken'; seat: Seat }
  | { code: 'spill-slot-free' | 'spilled-already' | 'nothing-to-spill' | 'dump-was-right'; seat: Seat }
  | { code: 'not-your-turn'; seat: Seat; turn: Seat }
  | { code: 'no-seat'; seat: Seat; seats: number }
  | { code: 'face-count'; faces: number; seats: number }
  | { code: 'wrong-game' | 'scramble-only'; move: DiceMove['type'] }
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
