import { lazy, type ReactNode, Suspense } from 'react';
import type { ControlsDialogProps } from './ControlsDialog';

const ControlsDialog = lazy(async () => ({ default: (await import('./ControlsDialog')).ControlsDialog }));

/** Downloads the dialog when it is first opened, as most players keep the default keys. */
export function LazyControlsDialog(props: ControlsDialogProps): ReactNode {
  return (
    <Suspense>
      <ControlsDialog {...props} />
    </Suspense>
  );
}
