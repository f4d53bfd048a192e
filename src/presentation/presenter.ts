import type { StoreApi } from 'zustand/vanilla';
import type { Sound } from '../audio/sound';
import type { Clock } from '../match/clock';
import type { Outcome } from '../match/rules';
import type { Random } from '../physics/random';

/** What every presenter is given. */
export interface Services {
  clock: Clock;
  random: Random;
  sound: Pick<Sound, 'cue' | 'impact'>;
  /** Says a line to screen readers. */
  announce(line: string): void;
  /** Read afresh for each move. */
  preferences(): { botSpeed: number; reducedMotion: boolean };
}

export interface Progress {
  /** Whether moves are still waiting to be shown. */
  busy: boolean;
  /** Set once the end has been shown, so never before the last die rests. */
  outcome: Outcome | null;
}

/** Owns the view that is shown, which trails the host's. */
export interface Presenter {
  progress: StoreApi<Progress>;
  setPaused(paused: boolean): void;
  /** Shows the deciding moment again, where the game has one. */
  encore?(): void;
  dispose(): void;
}
