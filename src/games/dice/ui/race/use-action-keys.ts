import type { Session } from '../../../../match/session';
import { DEFAULT_SETTINGS } from '../../../../storage/settings';
import { peopleOf, useControls } from '../../../../ui/use-players';
import type { Action } from '../../protocol';

/** They point the way that the die goes. */
const ARROWS: Record<Action, string> = { dump: 'ArrowLeft', dash: 'ArrowRight' };

/** For each person at the page, the keys of each action. The first is the one to show. */
export function useActionKeys(session: Pick<Session, 'seats' | 'setup'>): Record<Action, string[]>[] {
  const controls = useControls(peopleOf(session));
  const [usual] = DEFAULT_SETTINGS.controls;
  return controls.map(({ dump, dash }) => {
    const hasArrows =
      controls.length === 1 && ![dump, dash].some((key) => Object.values(ARROWS).includes(key));
    if (!hasArrows) return { dump: [dump], dash: [dash] };
    // Someone who chose keys of their own is shown those.
    return dump === usual.dump && dash === usual.dash
      ? { dump: [ARROWS.dump, dump], dash: [ARROWS.dash, dash] }
      : { dump: [dump, ARROWS.dump], dash: [dash, ARROWS.dash] };
  });
}
