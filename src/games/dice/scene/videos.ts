import { createStore } from 'zustand/vanilla';
import type { Session } from '../../../match/session';
import type { MakeFootage } from '../../../ui/footage';
import type { MatchVideos } from '../../../ui/game-screen';
import type { DicePresenter } from '../presenter/dice-presenter';
import type { Highlight, Highlights } from '../presenter/highlights';
import type { TurnTypes, VolleyTypes } from '../protocol';
import type { OpenScene } from './film/footage';

/** The player's own best moment opens the reel, and is not shown twice. The last throw still ends it. */
function withOwnBest(best: Highlight[], ownBest: Highlight | undefined): Highlight[] {
  if (!ownBest || ownBest.updates === best.at(-1)?.updates) return best;
  return [ownBest, ...best.filter(({ updates }) => updates !== ownBest.updates).slice(-3)];
}

/** Offers a presenter's highlights as videos. */
export function videosOf<G extends TurnTypes | VolleyTypes>(
  session: Session<G>,
  { highlights }: DicePresenter,
  open: OpenScene<G>,
): MatchVideos {
  const film =
    (list: Highlight[]): MakeFootage =>
    async (services) =>
      (await import('./film/footage')).footageOf(session, list, open, services);
  const offers = ({ latest, bigMoment, best, ownBest }: Highlights): ReturnType<MatchVideos['getState']> => ({
    bigMoment: bigMoment && film([bigMoment]),
    ownBest: ownBest ? film([ownBest]) : null,
    lastThrow: latest && film([latest]),
    reel: best.length > 1 ? film(withOwnBest(best, ownBest)) : null,
  });
  const videos = createStore(() => offers(highlights.getState()));
  highlights.subscribe((now, before) => {
    if (now.latest !== before.latest || now.bigMoment !== before.bigMoment || now.ownBest !== before.ownBest)
      videos.setState(offers(now));
  });
  return videos;
}
