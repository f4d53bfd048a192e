import type { ChallengeLinks } from '../ui/game-screen';
import { navigate } from './navigation';

export const CHALLENGE_LINKS: ChallengeLinks = {
  start: (setup) => navigate({ screen: 'new-match', setup }),
  open: (dialog) => navigate({ screen: 'title', dialog }),
};
