/** What the scripts of a dice match share. */
import type { StoreApi } from 'zustand/vanilla';
import type { CueName } from '../../../audio/sound';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Impact } from '../../../physics/types';
import type { Progress, Services } from '../../../presentation/presenter';
import type { Timeline } from '../../../presentation/timeline';
import type { DiceEvent, DiceRules, DiceState, DieColour } from '../rules/types';
import type { Scenery } from './scenery';
import type { Cast } from './sprites';

export type Tone = 'plain' | 'good' | 'bad';

export interface Line {
  text: string;
  tone: Tone;
}

export interface SeatShown {
  /** The face of the seat's last die, from the moment it rests. */
  face: number | null;
  note: Line | null;
  locked: boolean;
}

export type Banner = { kind: 'set' | 'caught' | 'photo'; title: string; text?: string };

/** All that the HUD knows. It changes a few times a move, never each frame. */
export interface Shown {
  view: DiceState;
  phase: 'idle' | 'countdown' | 'tumble' | 'hold' | 'race' | 'paused';
  /** The seats whose dice are in hand or in the air. */
  throwers: Seat[];
  /** The seat at this page whose die can be thrown now, and that die's colour. */
  hand: { seat: Seat; colour: DieColour } | null;
  seats: SeatShown[];
  caption: Line | null;
  banner: Banner | null;
  /** The countdown, the race's limit or the falling lid. */
  timer: { ms: number; slam: boolean } | null;
  /** Seconds left, in a countdown long enough to count. */
  count: number | null;
  watched: boolean;
  pausedForIdle: boolean;
}

export interface Show extends Services {
  session: Session<DiceState, DiceEvent>;
  rules: DiceRules;
  realTime: boolean;
  /** Ready to put in a sentence. */
  names: string[];
  timeline: Timeline;
  cast: Cast;
  scenery: Scenery;
  shown: StoreApi<Shown>;
  progress: StoreApi<Progress>;
  /** The colour that each seat last chose to throw. */
  wishes: (DieColour | undefined)[];
  /** Silent while the show is being rushed. */
  play(cue: CueName): void;
  hear(impact: Impact): void;
}

export function shownAt(view: DiceState): Shown {
  return {
    view,
    phase: 'idle',
    throwers: view.volley?.seats ?? [],
    hand: null,
    seats: view.held.map((die) => ({ face: die?.face ?? null, note: null, locked: false })),
    caption: null,
    banner: null,
    timer: null,
    count: null,
    watched: view.volley?.watched ?? false,
    pausedForIdle: false,
  };
}

export function showSeat({ shown }: Show, seat: Seat, change: Partial<SeatShown>): void {
  shown.setState(({ seats }) => ({ seats: seats.with(seat, { ...seats[seat], ...change }) }));
}

export function say(show: Show, text: string, tone: Tone = 'plain'): void {
  show.shown.setState({ caption: { text, tone } });
  show.announce(text);
}

export function raiseBanner(show: Show, banner: Banner, seconds: number): void {
  const { shown, timeline } = show;
  shown.setState({ banner });
  timeline.later(seconds, () => shown.getState().banner === banner && shown.setState({ banner: null }));
}

/** Lights the slots that a die could take now. */
export function markSlots({ rules, scenery, timeline }: Show, view: DiceState): void {
  const needed = view.winners ? [] : rules.needed(view);
  const glow = needed.length === 1 ? 1 : 0.3;
  scenery.slots.forEach((slot, index) => {
    const free = view.lids[Math.floor(index / 6)]?.[index % 6] === null;
    slot.to(free && needed.includes((index % 6) + 1) ? glow : 0, timeline.time, 0.25);
  });
}

export function shakeCamera({ scenery, timeline, preferences }: Show, strength: number): void {
  if (preferences().reducedMotion) return;
  scenery.shake.to(strength, timeline.time, 0);
  scenery.shake.to(0, timeline.time, 0.35);
}
