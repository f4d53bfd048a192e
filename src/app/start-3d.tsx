/** The full game, in 3D. */

import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { GAME_IDS, GAMES } from '../games/definitions';
import { watchKeyLayout } from '../input/key-labels';
import { ignoreStrayPresses } from '../input/stray-presses';
import { TurningDie } from '../stage/dice/TurningDie';
import { surviveTranslation } from '../ui/survive-translation';
import { startPadMenus } from '../ui/use-keys';
import { App } from './App';
import { FinishPicture } from './menus/FinishButton';
import { watchPage } from './page-events';
import { startRouter } from './router';

export function startPage(container: HTMLElement): void {
  surviveTranslation();
  ignoreStrayPresses();
  watchKeyLayout();
  startPadMenus();
  watchPage();
  startRouter();
  createRoot(container).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <FinishPicture value={TurningDie}>
          <App />
        </FinishPicture>
      </I18nProvider>
    </StrictMode>,
  );
  // Fetched now, so that Play needs no download.
  void GAMES[GAME_IDS[0]].load();
}
