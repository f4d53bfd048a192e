import { createStore } from 'zustand/vanilla';
import type { Session } from '../../../match/session';
import type { MakeFootage } from '../../../ui/footage';
import type { MatchVideos } from '../../../ui/game-screen';
import type { DicePresenter } from '../presenter/dice-presenter';
import type { Highlight, Highlights } from '../presenter/highlights';
import type { TurnTypes, VolleyTypes } from '../protocol';
import type { OpenScene } from './footage';

/** Offers a presenter's highlights as videos. */
export function videosOf<G extends TurnTypes | VolleyTypes>(
  session: Session<G>,
  { highlights }: DicePresenter,
  open: OpenScene<G>,
): MatchVideos {
  const film =
    (list: Highlight[]): MakeFootage =>
    async (services) =>
      (await import('./footage')).footageOf(session, list, open, services);
  const offers = ({ latest, bigMoment, best }: Highlights): ReturnType<MatchVideos['getState']> => ({
    bigMoment: bigMoment && film([bigMoment]),
    lastThrow: latest && film([latest]),
    reel: best.length > 1 ? film(best) : null,
  });
  const videos = createStore(() => offers(highlights.getState()));
  highlights.subscribe((now, before) => {
    if (now.latest !== before.latest || now.bigMoment !== before.bigMoment) videos.setState(offers(now));
  });
  return videos;
}
