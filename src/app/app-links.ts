import type { AppLinks } from '../ui/game-screen';
import { navigate } from './navigation';

export const APP_LINKS: AppLinks = {
  start: (setup) => navigate({ screen: 'new-match', setup }),
  openDialog: (dialog, player) => navigate({ screen: 'title', dialog, player }),
};
