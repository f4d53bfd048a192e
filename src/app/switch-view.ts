import { t } from '@lingui/core/macro';
import { createStore } from 'zustand/vanilla';
import { notify } from '../ui/Notices';
import { rememberView, type View } from './view-choice';

/** The controller sets it when it starts. */
export const currentView = createStore<View>(() => '3d');

/** The 3D page and the controller are separate downloads. In a room, the reload comes back to the same seat. */
export async function switchView(view: View): Promise<void> {
  const isSamePage = (view === '3d') === (currentView.getState() === '3d');
  // With no server and no offline copy, a reload would end on the browser's error page.
  const canLoad = isSamePage || (await fetch(location.pathname, { cache: 'no-store' }).catch(() => null))?.ok;
  notify(
    'switch-view',
    canLoad
      ? null
      : {
          text: t`The game's server has stopped, or can't be reached, so that page can't be loaded. Try again once it is back.`,
        },
  );
  if (!canLoad) return;
  rememberView(view);
  if (isSamePage) currentView.setState(view, true);
  else location.reload();
}
