/**
 * Times a controller's presses from the picture that its player is looking at: the big screen's, or its own.
 * The big screen's report may reach the phone after the player has pressed, so presses wait here until it has.
 */
import type { ControllerServices } from '../../../controller/game-controller';
import type { RemoteMatch } from '../../../net/remote-session';
import type { PressInput, VolleyTypes } from '../protocol';

export interface RaceTimer {
  /** A volley is being counted down or has been cut short, so earlier presses no longer matter. */
  reset(): void;
  /** The dice are at rest, so that a press is now early. */
  hold(): void;
  /** The signal or the throw has come from the server. `onStart` gets the time at which the player saw it. */
  start(round: number, onStart: (at: number) => void): void;
  press(input: PressInput): void;
}

/** More than this many before one signal is mashing, and the latest are enough to show that. */
const MAX_WAITING = 6;

export function createRaceTimer(
  match: Pick<RemoteMatch<VolleyTypes>, 'send'>,
  { clock, bigScreen }: Pick<ControllerServices, 'clock' | 'bigScreen'>,
): RaceTimer {
  /** Null once the race has started, when presses are sent at once. */
  let waiting: PressInput[] | null = [];
  let holdAt = Infinity;
  let cancelStart: (() => void) | undefined;

  return {
    reset() {
      cancelStart?.();
      cancelStart = undefined;
      [waiting, holdAt] = [[], Infinity];
    },
    hold() {
      holdAt = clock.now();
    },
    start(round, onStart) {
      let cancelled = false;
      let cancelReport: (() => void) | undefined;
      cancelStart = () => {
        cancelled = true;
        cancelReport?.();
      };
      // A hidden page gets no frames, and so a bot plays for a phone in a pocket.
      const begin = (bigScreenAt: number | null): void =>
        clock.nextFrame(() => {
          if (cancelled) return;
          const at = bigScreenAt ?? clock.now();
          match.send({ type: 'shown', at });
          for (const press of waiting ?? []) if (press.at >= Math.min(at, holdAt)) match.send(press);
          waiting = null;
          onStart(at);
        });
      if (bigScreen.following.getState()) cancelReport = bigScreen.onRoundShown(round, begin);
      else begin(null);
    },
    press(input) {
      // On the plain table, a press before the signal is known to be early, and its fumble shows at once.
      if (!waiting || !bigScreen.following.getState()) match.send(input);
      else waiting = [...waiting, input].slice(-MAX_WAITING);
    },
  };
}
