import { lazy } from 'react';
import type { TitleEntries } from '../../../../ui/game-screen';
import { speedRound } from '../../challenges/speed-round';
import { ladderArt } from '../art';

export const titleEntries: TitleEntries = {
  quickStart: {
    label: 'Speed round',
    hint: 'A minute of Dump & Dash',
    setupFor: (person) => speedRound(person, 'scramble'),
  },
  forScreenReaders: {
    label: 'Speed round to a tone',
    hint: 'For screen readers',
    setupFor: (person) => speedRound(person, 'signal'),
  },
  practice: {
    label: 'Practice',
    setupFor: (person) => speedRound(person, 'scramble'),
  },
  dialogs: [
    {
      id: 'daily',
      label: 'Daily',
      place: 'title',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).DailyDialog })),
    },
    {
      id: 'round',
      label: "A friend's round",
      place: 'link',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).RoundLinkDialog })),
    },
    {
      id: 'ladder',
      label: 'Alley Ladder',
      place: 'more',
      tile: { art: ladderArt, players: '1', seconds: 60 },
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).LadderDialog })),
    },
    {
      id: 'bests',
      label: 'Your bests',
      place: 'more',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).BestsDialog })),
    },
  ],
};
