import { t } from '@lingui/core/macro';
import { createStore } from 'zustand/vanilla';
import { forgetDownloads } from '../stage/canvas/assets';
import { exportRecord } from '../ui/download';
import { notify } from '../ui/Notices';
import { screens } from './current-screen';

/** Incremented to mount everything again after an error. The match is kept outside React, so it survives. */
export const attempts = createStore(() => 0);

export function exportAction(): { label: string; run(): void }[] {
  const record = screens.getState().current?.record?.();
  return record ? [{ label: t`Export the record`, run: () => exportRecord(record) }] : [];
}

/** An error in the frame loop repeats on every frame, and is reported only once. */
let lastReported: string | undefined;
screens.subscribe(() => {
  lastReported = undefined;
});

function redraw(): void {
  lastReported = undefined;
  notify('crash', null);
  forgetDownloads();
  attempts.setState((attempt) => attempt + 1, true);
}

export function reportCrash(cause: unknown): void {
  const why = cause instanceof Error ? cause.message : String(cause);
  if (why === lastReported) return;
  lastReported = why;
  notify('crash', {
    text: t`Something went wrong (${{ cause: why.slice(0, 120) }}). Your game is safe, and you can play on.`,
    actions: [
      { label: t`Redraw the table`, run: redraw },
      ...exportAction(),
      { label: t`Reload`, run: () => location.reload() },
    ],
  });
}

export function reportContextLost(): void {
  notify('crash', {
    text: t`The browser has stopped drawing the 3D picture. It usually comes back by itself, and your game is safe.`,
    actions: [{ label: t`Redraw the table`, run: redraw }, ...exportAction()],
  });
}
