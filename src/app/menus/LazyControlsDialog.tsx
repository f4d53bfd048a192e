import { lazy, type ReactNode, Suspense } from 'react';

const ControlsDialog = lazy(async () => ({ default: (await import('./ControlsDialog')).ControlsDialog }));

/** Downloads the dialog when it is first opened, as most players keep the default keys. */
export function LazyControlsDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Suspense>
      <ControlsDialog onClose={onClose} />
    </Suspense>
  );
}
