import { useEffect } from 'react';

/** Keeps the screen awake while `wanted`. If the browser can't or won't, the screen sleeps as usual. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    let lock: WakeLockSentinel | undefined;
    let asking = false;

    async function request(): Promise<void> {
      if (document.hidden || asking || lock?.released === false) return;
      asking = true;
      lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      asking = false;
      if (signal.aborted) void lock?.release();
    }

    void request();
    // Browsers drop the lock whenever the page is hidden, and WebKit grants the first only during a gesture.
    for (const type of ['visibilitychange', 'pointerup', 'keydown'])
      document.addEventListener(type, request, { signal, capture: true });
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, [wanted]);
}
