import type { ReactNode } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { Clock } from '../match/clock';
import type { OptionValues } from '../match/options';
import type { GameTypes } from '../match/protocol';
import type { MatchSetup } from '../match/record';
import type { Outcome } from '../match/rules';
import type { ClientNetwork, RemoteMatch } from '../net/remote-session';
import type { Random } from '../physics/random';
import type { BigScreenWatch } from './big-screen-watch';

/** What the phone lets its player feel and hear. */
export type Feedback = 'press' | 'throw' | 'turn' | 'good' | 'bad' | 'win';

/** What a controller needs from its page. Tests pass their own. */
export interface ControllerServices {
  clock: Clock;
  random: Random;
  bigScreen: BigScreenWatch;
  feedback(kind: Feedback): void;
  /** Reads a sentence to screen readers. */
  announce(text: string): void;
}

/** One match on a controller. While it is not following the big screen, it also shows a plain view of the table. */
export interface ControllerView {
  /** Its `outcome` is null until the player has seen the last move. */
  progress: Pick<StoreApi<{ outcome: Outcome | null }>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** Whether the player has seen that they have nothing more to do, in a match that goes on. */
  isOut?: { getState(): boolean; subscribe(onChange: () => void): () => void };
  element: ReactNode;
  dispose(): void;
}

export interface WarmUpTerms {
  /** Shows how the game is won. */
  goal: ReactNode;
  onDone(): void;
}

/** What a game provides on the controller's page, which has no 3D, no physics and none of the game's sound. */
export interface GameController<G extends GameTypes = GameTypes> {
  network: ClientNetwork<G>;
  openMatch(match: RemoteMatch<G>, services: ControllerServices): ControllerView;
  /** The warm-up before a player's first such match. It runs in the page, so its code is fetched only now. */
  loadWarmUp?(): Promise<
    (setup: MatchSetup, services: ControllerServices, terms: WarmUpTerms) => Omit<ControllerView, 'progress'>
  >;
  howToPlay(options: OptionValues): ReactNode;
}
