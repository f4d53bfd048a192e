import { lazy } from 'react';
import type { TitleEntries } from '../../../../ui/game-screen';
import { speedRound } from '../../challenges/speed-round';

export const titleEntries: TitleEntries = {
  quickStart: {
    label: 'Speed round',
    hint: 'A minute of Dump & Dash',
    setupFor: (person) => speedRound(person, 'scramble'),
  },
  forScreenReaders: {
    label: 'For screen readers: a speed round played to a tone',
    setupFor: (person) => speedRound(person, 'signal'),
  },
  practice: {
    label: 'Practice',
    hint: 'Learn Dump & Dash',
    setupFor: (person) => speedRound(person, 'scramble'),
  },
  dialogs: [
    {
      id: 'ladder',
      label: 'Alley Ladder',
      hint: 'Eight rivals to beat',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).LadderDialog })),
    },
    {
      id: 'bests',
      label: 'Your bests',
      hint: 'Race your own ghost',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).BestsDialog })),
    },
  ],
};
