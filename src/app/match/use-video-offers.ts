import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { translate } from '../../i18n/translate';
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
  const offer = (title: MessageDescriptor, name: string, footage: MakeFootage | null): MenuItem[] =>
    footage
      ? [{ label: translate(title), run: () => open({ title, name: `dumpster-dice-${name}`, footage }) }]
      : [];
  return {
    inPlay: offer(msg`Save this throw`, 'throw', bigMoment)[0],
    onResult: [
      ...(ownBest
        ? offer(msg`Save your best moment`, 'best', ownBest)
        : offer(msg`Save this throw`, 'throw', lastThrow)),
      ...offer(msg`Save the best moments`, 'reel', reel),
    ],
  };
}
