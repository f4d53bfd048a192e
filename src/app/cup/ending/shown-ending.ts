/** A cup's ending as the player has seen it, which stays behind the cup while a tie's die rolls. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Cup } from '../../../cup/schema';
import type { Clock } from '../../../match/clock';

interface Shown {
  cup: Cup;
  /** `at` is when this page began to show it. */
  tieThrow: (Cup['tieThrows'][number] & { at: number; hasLanded: boolean }) | null;
}

export interface ShownEnding {
  store: StoreApi<Shown>;
  /** Set by a 3D scene. It draws a frame, and returns the part of its canvas that has the podium. */
  snapshot?(): { canvas: HTMLCanvasElement; box: [x: number, y: number, width: number, height: number] };
  update(cup: Cup): void;
}

/** Time to read the face, before the podium takes its place. */
const READ_MS = 2000;

export function createShownEnding(first: Cup, clock: Clock): ShownEnding {
  const store = createStore<Shown>(() => ({ cup: first, tieThrow: null }));
  let latest = first;

  function showNextThrow(): void {
    const { cup, tieThrow } = store.getState();
    const next = latest.tieThrows.at(cup.tieThrows.length);
    if (tieThrow || !next) return;
    const rolling = { ...next, at: clock.now(), hasLanded: false };
    store.setState({ tieThrow: rolling });
    clock.after(1000 * next.seconds, () => store.setState({ tieThrow: { ...rolling, hasLanded: true } }));
    clock.after(1000 * next.seconds + READ_MS, () => {
      store.setState({ cup: { ...cup, tieThrows: [...cup.tieThrows, next] }, tieThrow: null });
      showNextThrow();
    });
  }

  return {
    store,
    update(cup) {
      latest = cup;
      showNextThrow();
    },
  };
}
