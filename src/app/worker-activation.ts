/** Puts a service worker that is waiting in charge, which is how a new version replaces the offline copy. */

const RETRY_MS = 1000;

/** Resolves with false if the worker is thrown away first, or takes too long. */
export function reaches(
  worker: ServiceWorker,
  states: ServiceWorkerState[],
  withinMs: number,
): Promise<boolean> {
  return new Promise((resolve) => {
    function look(): void {
      if (states.includes(worker.state)) resolve(true);
      else if (worker.state === 'redundant') resolve(false);
    }
    worker.addEventListener('statechange', look);
    setTimeout(resolve, withinMs, false);
    look();
  });
}

/**
 * Chromium stops the old worker first. Any request in that moment, even its own for the favicon, starts that worker
 * again, and the new one is left waiting for up to five minutes. Only a navigation makes Chromium try again.
 */
function navigateUnseen(): HTMLElement {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: 'icon-192.png' });
  return document.body.appendChild(frame);
}

/** Resolves with whether the worker took over in time. */
export async function activate(worker: ServiceWorker, withinMs: number): Promise<boolean> {
  worker.postMessage({ type: 'SKIP_WAITING' });
  let frame: HTMLElement | undefined;
  const retries = setInterval(() => {
    frame?.remove();
    if (worker.state === 'installed') frame = navigateUnseen();
  }, RETRY_MS);
  const tookOver = await reaches(worker, ['activated'], withinMs);
  clearInterval(retries);
  frame?.remove();
  return tookOver;
}
