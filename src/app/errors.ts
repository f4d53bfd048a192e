import { createStore } from 'zustand/vanilla';
import { exportRecord } from '../ui/download';
import { notify } from '../ui/Notices';
import { screens } from './current-screen';

/** Raised to draw everything afresh after a fault. The match itself lives outside what is redrawn. */
export const attempts = createStore(() => 0);

export function exportAction(): { label: string; run(): void }[] {
  const record = screens.getState().current?.record?.();
  return record ? [{ label: 'Export the record', run: () => exportRecord(record) }] : [];
}

/** A fault in the frame loop comes again on every frame, and is told once. */
let told: string | undefined;
screens.subscribe(() => {
  told = undefined;
});

function redraw(): void {
  told = undefined;
  notify('fault', null);
  attempts.setState((attempt) => attempt + 1, true);
}

export function reportFault(cause: unknown): void {
  const why = cause instanceof Error ? cause.message : String(cause);
  if (why === told) return;
  told = why;
  notify('fault', {
    text: `Something went wrong (${why.slice(0, 120)}). Your game is safe, and you can play on.`,
    actions: [
      { label: 'Redraw the table', run: redraw },
      ...exportAction(),
      { label: 'Reload', run: () => location.reload() },
    ],
  });
}

export function reportLostPicture(): void {
  notify('fault', {
    text: 'The browser took the 3D picture away. It usually comes back by itself, and your game is safe.',
    actions: [{ label: 'Redraw the table', run: redraw }, ...exportAction()],
  });
}
