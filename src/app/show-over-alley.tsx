import type { ReactNode } from 'react';
import { openBackdrop } from '../games/screens';
import { Viewport } from '../ui/Viewport';
import { type Screen, showScreen } from './current-screen';
import { services } from './services';

/** Shows a panel or a dialog with the title's scene behind it. */
export function showOverAlley(overlay: ReactNode, leaveWarning?: Screen['leaveWarning']): void {
  const { scene, presenter } = openBackdrop(services);
  const framed = (
    <div className="over-alley">
      <Viewport />
      {overlay}
    </div>
  );
  showScreen({ scene, overlay: framed, leaveWarning, dispose: presenter.dispose });
}
