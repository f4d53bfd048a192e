/** Keeps a controller in step with the big screen during one match. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Clock } from '../match/clock';
import type { BigScreenLink } from '../net/big-screen-link';
import type { Script } from '../presentation/timeline';

export interface BigScreenWatch {
  /** True while the player watches the big screen, and that reports what it shows. */
  following: StoreApi<boolean>;
  /** Whether the player wants to watch the big screen, and it is connected. */
  setWanted(wanted: boolean): void;
  /** Waits until the big screen has shown so many moves. It gives up at `giveUpAt`, or on ceasing to follow. */
  untilShown(moves: number, giveUpAt: number): Script;
  /**
   * Calls once, with the time at which the round started on the big screen, or with null if it doesn't say.
   * Returns a function that cancels the call.
   */
  onRoundShown(round: number, call: (at: number | null) => void): () => void;
  dispose(): void;
}

/** A big screen that has not reported a round by then is frozen, hidden or cut off. */
export const ROUND_REPORT_MS = 1200;
const POLL_SECONDS = 0.05;

export function createBigScreenWatch(
  link: Pick<BigScreenLink, 'subscribe'>,
  match: number,
  clock: Pick<Clock, 'now' | 'after'>,
): BigScreenWatch {
  const following = createStore(() => false);
  let wanted = false;
  /** From a report that never came until the next that does. */
  let silent = false;
  let shownMoves = 0;
  let latestRound = { round: -1, at: 0 };
  let onRound: (() => void) | undefined;

  function setSilent(next: boolean): void {
    silent = next;
    following.setState(wanted && !silent, true);
  }

  const dispose = link.subscribe((displayed) => {
    if (displayed.match !== match) return;
    if (displayed.type === 'displayed-moves') shownMoves = displayed.moves;
    else latestRound = displayed;
    // A hidden tab keeps up with the moves but shows no signal, so in a race only a round proves anything.
    if (displayed.type === 'displayed-round' || !onRound) setSilent(false);
    onRound?.();
  });

  return {
    following,
    setWanted(next) {
      wanted = next;
      setSilent(silent);
    },
    *untilShown(moves, giveUpAt) {
      while (following.getState() && shownMoves < moves) {
        if (clock.now() >= giveUpAt) setSilent(true);
        else yield POLL_SECONDS;
      }
    },
    onRoundShown(round, call) {
      let open = true;
      const cancelTimer = clock.after(ROUND_REPORT_MS, () => {
        setSilent(true);
        answer(null);
      });
      function cancel(): void {
        open = false;
        cancelTimer();
      }
      function answer(at: number | null): void {
        if (!open) return;
        cancel();
        call(at);
      }
      onRound = () => void (latestRound.round === round && answer(latestRound.at));
      onRound();
      return cancel;
    },
    dispose,
  };
}
