/** The small page that a phone gets in a room, and that any browser without WebGL gets. */

import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { I18nProvider } from '@lingui/react';
import { Trans } from '@lingui/react/macro';
import { Fragment, type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { useStore } from 'zustand';
import { watchKeyLayout } from '../../input/key-labels';
import { ignoreStrayPresses } from '../../input/stray-presses';
import { Announcer } from '../../ui/Announcer';
import { Notices, notify } from '../../ui/Notices';
import { surviveTranslation } from '../../ui/survive-translation';
import { startPadMenus } from '../../ui/use-keys';
import { useSettings, wantsReducedMotion } from '../../ui/use-settings';
import { useWakeLock } from '../../ui/use-wake-lock';
import { screens } from '../current-screen';
import { ErrorBoundary } from '../ErrorBoundary';
import { LeaveDialog } from '../LeaveDialog';
import { currentRoute } from '../navigation';
import { openOnline } from '../online/joining/join';
import type { Route } from '../routes';
import { currentView } from '../switch-view';
import { firstView } from '../view-choice';
import './controller.css';
import { onOwnError } from '../own-errors';
import { CONTROLLER_VIEWS } from './controller-views';
import { Home } from './Home';
import { startSoundOnGestures } from './phone-sounds';

function reportCrash(cause: unknown): void {
  const why = cause instanceof Error ? cause.message : String(cause);
  notify('crash', {
    text: t`Something went wrong (${{ cause: why.slice(0, 120) }}). Reloading brings you back to your seat.`,
    actions: [{ label: t`Reload`, run: () => location.reload() }],
  });
}

function ControllerApp(): ReactNode {
  const { current, serial } = useStore(screens);
  const route = useStore(currentRoute);
  // A player may not touch the phone for minutes, in the lobby or once they are out.
  useWakeLock(route.screen === 'online');
  return (
    <main className={wantsReducedMotion(useSettings()) ? 'controller reduced-motion' : 'controller'}>
      <ErrorBoundary key={serial} onError={reportCrash}>
        <Fragment key={serial}>{current?.overlay}</Fragment>
      </ErrorBoundary>
      <LeaveDialog />
      <Notices />
      <Announcer />
    </main>
  );
}

function open(route: Route): void {
  if (route.screen !== 'online') CONTROLLER_VIEWS.show(<Home />);
  else {
    CONTROLLER_VIEWS.show(
      <p className="plain-message">
        <Trans>Looking for the room…</Trans>
      </p>,
    );
    void openOnline(CONTROLLER_VIEWS, route.link);
  }
}

export function startPage(container: HTMLElement): void {
  currentView.setState(firstView(), true);
  surviveTranslation();
  ignoreStrayPresses();
  watchKeyLayout();
  startPadMenus();
  startSoundOnGestures();
  onOwnError(reportCrash);
  currentRoute.subscribe(open);
  open(currentRoute.getState());
  createRoot(container).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <ControllerApp />
      </I18nProvider>
    </StrictMode>,
  );
}
