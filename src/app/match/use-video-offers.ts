import { t } from '@lingui/core/macro';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { MakeFootage } from '../../ui/footage';
import type { MatchVideos, MatchView } from '../../ui/game-screen';
import type { VideoRequest } from '../../video/VideoDialog';
import type { MenuItem } from '../menus/Title';

const NO_VIDEOS: MatchVideos = createStore(() => ({
  bigMoment: null,
  ownBest: null,
  lastThrow: null,
  reel: null,
}));

/** The buttons that save a video: one in the match's menu, after a big moment, and those of the result. */
export function useVideoOffers(
  view: MatchView,
  open: (request: VideoRequest) => void,
): { inPlay?: MenuItem; onResult: MenuItem[] } {
  const { bigMoment, ownBest, lastThrow, reel } = useStore(view.videos ?? NO_VIDEOS);
  const offer = (label: string, name: string, footage: MakeFootage | null): MenuItem[] =>
    footage ? [{ label, run: () => open({ title: label, name: `dumpster-dice-${name}`, footage }) }] : [];
  return {
    inPlay: offer(t`Save this throw`, 'throw', bigMoment)[0],
    onResult: [
      ...(ownBest
        ? offer(t`Save your best moment`, 'best', ownBest)
        : offer(t`Save this throw`, 'throw', lastThrow)),
      ...offer(t`Save the best moments`, 'reel', reel),
    ],
  };
}
