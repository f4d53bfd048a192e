import type { StoreApi } from 'zustand/vanilla';
import type { GameSound } from '../audio/sound';
import type { Clock } from '../match/clock';
import type { Outcome } from '../match/rules';
import type { Random } from '../physics/random';

/** What every presenter is given. */
export interface Services {
  clock: Clock;
  random: Random;
  sound: GameSound;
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

/** Animates a session's updates one after another, so what it shows can be behind the host. */
export interface Presenter {
  progress: StoreApi<Progress>;
  setPaused(paused: boolean): void;
  /** Shows the deciding moment again, in a game that has one. The result panel offers it under `label`. */
  highlight?: { label: string; replay(): void };
  dispose(): void;
}
