import { t } from '@lingui/core/macro';
import { type ReactNode, useSyncExternalStore } from 'react';

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** A dialog that was opened before the page filled the screen would be left behind the page. */
function raiseDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>('dialog[open]')) {
    dialog.close();
    dialog.showModal();
  }
}

/** It is left out where there is no full screen, as on an iPhone. */
export function FullScreenButton(): ReactNode {
  const isFull = useSyncExternalStore(onFullScreenChange, () => Boolean(document.fullscreenElement));
  const toggle = (): Promise<void> =>
    isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen().then(raiseDialogs);
  return (
    document.fullscreenEnabled && (
      // A gamepad's press is no gesture to a browser, which then refuses.
      <button type="button" onClick={() => toggle().catch(() => undefined)}>
        {isFull ? t`Leave full screen` : t`Full screen`}
      </button>
    )
  );
}
