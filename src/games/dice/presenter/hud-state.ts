/** All that the HUD knows. It changes a few times in a move, never on each frame. */
import type { Seat } from '../../../match/rules';
import type { FumbleReason } from '../protocol';
import type { DiceState, DieColour, DumpReason } from '../rules/types';

export type Tone = 'plain' | 'good' | 'bad';

/** What last happened to a seat's die. `describeNote` puts it into words. */
export type Note =
  | { kind: 'placed'; ms?: number }
  | { kind: 'dumped'; reason: DumpReason; ms?: number }
  | { kind: 'set' | 'fined'; dice: number }
  | { kind: 'fumble'; reason: FumbleReason };

export interface SeatHud {
  /** The face of the seat's last die, from the moment it rests. */
  face: number | null;
  note: Note | null;
}

export interface Banner {
  kind: 'set' | 'caught' | 'photo';
  title: string;
  text?: string;
}

export interface HudState {
  view: DiceState;
  phase: 'idle' | 'countdown' | 'tumble' | 'hold' | 'race' | 'paused';
  /** The seats whose dice are in a hand or in the air. */
  throwers: Seat[];
  /** The seat at this page whose die can be thrown now, and that die's colour. */
  hand: { seat: Seat; colour: DieColour } | null;
  seats: SeatHud[];
  caption: { text: string; tone: Tone } | null;
  banner: Banner | null;
}

/** What the HUD of a real-time game knows besides. */
export interface RaceState {
  /** The time left in the countdown or the race. `slam` is set once the lid is falling. */
  timer: { ms: number; slam: boolean } | null;
  /** The number that the countdown has reached. */
  count: number | null;
  watched: boolean;
  /** The seats that a fumble has locked. */
  locked: Seat[];
  pausedForIdle: boolean;
}

export function hudStateFor(view: DiceState): HudState {
  return {
    view,
    phase: 'idle',
    throwers: view.volley?.seats ?? [],
    hand: null,
    seats: view.held.map((die) => ({ face: die?.face ?? null, note: null })),
    caption: null,
    banner: null,
  };
}

export function raceStateFor({ volley }: DiceState): RaceState {
  return { timer: null, count: null, watched: volley?.watched ?? false, locked: [], pausedForIdle: false };
}
