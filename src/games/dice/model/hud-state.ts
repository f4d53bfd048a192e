/** All that the HUD knows. It changes a few times in a move, never on each frame. */

import type { Seat } from '../../../match/rules';
import type { Rethrow } from '../../../physics/types';
import type { DiceState, DieColour, EventOf } from '../rules/types';

export type Tone = 'plain' | 'good' | 'bad';

/** Why a press was a fumble. The last four are kinds of wrong press. */
export type Mistake =
  'before-signal' | 'before-landing' | 'locked' | 'slot-free' | 'slot-taken' | 'other-slot' | 'not-in-tie';

/** What happened to a seat's die. `describeNote` puts it into words. */
export type Note =
  | EventOf<'placed' | 'fined' | 'set' | 'spilled'>
  /** `locked` is whether a fumble's lock was still on when the die went. */
  | (EventOf<'dumped'> & { locked?: boolean })
  /** A DUMP of a die whose slot was free at the throw. A rival had taken the slot since, so it cost only points. */
  | { type: 'misread' }
  | { type: 'fumble'; mistake: Mistake }
  | { type: 'shut-out'; victim: Seat }
  | { type: 'rethrown'; reason: Rethrow['reason'] }
  /** A key was pressed, or a target clicked, in a match in which dice must be carried. */
  | { type: 'not-carried' };

export interface SeatHud {
  /** The face of the seat's last die, from the moment it rests. In a scramble, from the moment it is played. */
  face: number | null;
  note: Note | null;
  /** A spill or a shut-out in the same volley, which later notes don't replace. */
  extra: Note | null;
  /** The dice of a set that are still on their way to its supply. */
  unpaid?: number;
}

/** `setFace` is the face that would win a set. At least one of the two is set. */
export interface Stakes {
  setFace?: number;
  lastDie: boolean;
}

export interface Banner {
  kind: 'set' | 'caught' | 'photo' | 'shut-out' | 'tempo' | 'out' | 'drain';
  title: string;
  text?: string;
  /** Whom it concerns, if not everyone. */
  seats?: Seat[];
}

export interface HudState {
  view: DiceState;
  phase: 'idle' | 'countdown' | 'tumble' | 'hold' | 'race' | 'scramble' | 'paused';
  /** The seats whose dice are in a hand or in the air. */
  throwers: Seat[];
  /** The seat at this page whose die can be thrown now, and that die's colour. */
  hand: { seat: Seat; colour: DieColour } | null;
  /** What hangs on the next throw of a game of turns. */
  stakes: Stakes | null;
  seats: SeatHud[];
  caption: { text: string; tone: Tone } | null;
  banners: Banner[];
}

/** What the HUD of a real-time game knows besides. */
export interface RaceState {
  /** The length of the countdown, while it runs. In a race, each die's ring shows its own time. */
  countdownMs: number | null;
  lidFalling: boolean;
  /** The seats whose clock has started: at the signal, or in a scramble as their die landed. */
  landed: Seat[];
  /** The seats whose notes are from an earlier volley. */
  stale: Seat[];
  /** The number that the countdown has reached. */
  count: number | null;
  watched: boolean;
  /** The seats that a fumble has locked. */
  locked: Seat[];
  pausedForIdle: boolean;
  /** The latest first press of each seat that has been scored. */
  payouts: Record<Seat, EventOf<'scored'>>;
}

export function hudStateFor(view: DiceState): HudState {
  return {
    view,
    phase: 'idle',
    throwers: view.volley?.seats ?? [],
    hand: null,
    stakes: null,
    seats: view.held.map((die) => ({
      face: (view.scramble ? null : die?.face) ?? null,
      note: null,
      extra: null,
    })),
    caption: null,
    banners: [],
  };
}

export function raceStateFor({ volley }: DiceState): RaceState {
  return {
    countdownMs: null,
    lidFalling: false,
    landed: [],
    stale: [],
    count: null,
    watched: volley?.watched ?? false,
    locked: [],
    pausedForIdle: false,
    payouts: {},
  };
}
