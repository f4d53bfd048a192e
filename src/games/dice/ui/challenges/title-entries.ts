import { lazy } from 'react';
import type { TitleEntries } from '../../../../ui/game-screen';
import { earnedTwists } from '../../challenges/ladder';
import { progressOf } from '../../challenges/progress';
import { isSpeedRound, speedRound } from '../../challenges/speed-round';
import { progress } from '../../challenges/stored-progress';
import { STYLE } from '../../options';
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
  titleOf: (setup) => (isSpeedRound(setup) ? (setup.options.daily ? 'Daily' : 'Speed round') : undefined),
  earnedOptions({ game, seats }) {
    const twists = earnedTwists(seats.map(({ player }) => progressOf(progress.store.getState(), player)));
    if (game !== 'dump-and-dash' || twists.length === 0) return [];
    const requires = { key: STYLE.key, value: 'scramble' };
    const hint = 'Each rival that you beat on the ladder adds its own.';
    return [
      {
        key: 'twist',
        label: 'Twist',
        hint,
        kind: 'choice',
        labels: {},
        choices: ['none', ...twists],
        default: 'none',
        requires,
      },
    ];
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
