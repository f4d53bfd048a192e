/** Opens the screen for the current route. */
import { t } from '@lingui/core/macro';
import { notify } from '../ui/Notices';
import { openMatch, openNewMatch, openPractice, openReplay } from './match/local-match';
import { openTitle } from './menus/title-screen';
import { currentRoute, watchForNavigation } from './navigation';
import type { Route } from './routes';

function reportOnlineDidNotLoad(): void {
  notify('online', {
    text: t`Online play did not load: the server has stopped, or can't be reached. Once it is back, reload the page.`,
    actions: [{ label: t`Reload`, run: () => location.reload() }],
  });
}

async function open(route: Route): Promise<void> {
  const navigated = watchForNavigation();
  switch (route.screen) {
    case 'title':
      return openTitle();
    case 'new-match':
      return openNewMatch(route.setup);
    case 'match':
      return openMatch(route.key);
    case 'replay':
      return openReplay(route.key);
    case 'practice':
      return openPractice(route.setup);
    case 'cup': {
      const { openCup } = await import('./cup/local-cup');
      return navigated() ? undefined : openCup();
    }
    case 'free-roll': {
      if (route.link) notify('link', { text: t`Loading the shared throw…` });
      const { openFreeRoll } = await import('./free-roll').finally(() => notify('link', null));
      return navigated() ? undefined : openFreeRoll(route.link);
    }
    case 'dice-tray': {
      const { openDiceTray } = await import('./dice-tray');
      return navigated() ? undefined : openDiceTray();
    }
    case 'online': {
      const online = await import('./online/views-in-3d').catch(() => null);
      if (navigated()) return;
      return online ? online.openOnlineIn3d(route.link) : reportOnlineDidNotLoad();
    }
  }
}

export function startRouter(): void {
  // The title is up while a link's screen loads.
  openTitle();
  currentRoute.subscribe(open);
  void open(currentRoute.getState());
}
