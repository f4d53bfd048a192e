import { t } from '@lingui/core/macro';
import { lazy } from 'react';
import type { TitleEntries } from '../../../../ui/game-screen';
import { earnedTwists } from '../../challenges/ladder';
import { progressOf } from '../../challenges/progress';
import { isSpeedRound, speedRound } from '../../challenges/speed-round';
import { progress } from '../../challenges/stored-progress';
import { STYLE } from '../../options';
import { ladderArt } from '../art';
import { TWIST_NAMES } from '../twists/twist-text';

/** Its texts are getters, as the language may change while the title is shown. */
export const titleEntries: TitleEntries = {
  quickStart: {
    get label() {
      return t({
        comment: 'The main button of the title: a one-minute game for points',
        message: `Speed round`,
      });
    },
    get hint() {
      return t`A minute of Dump & Dash`;
    },
    setupFor: (person) => speedRound(person, 'scramble'),
  },
  forScreenReaders: {
    get label() {
      return t({
        comment: 'A speed round in which a sound says when to press',
        message: `Speed round to a tone`,
      });
    },
    get hint() {
      return t`For screen readers`;
    },
    setupFor: (person) => speedRound(person, 'signal'),
  },
  practice: {
    get label() {
      return t`Practice`;
    },
    setupFor: (person) => speedRound(person, 'scramble'),
  },
  titleOf: (setup) =>
    isSpeedRound(setup)
      ? setup.options.daily
        ? t({
            comment: "Name of the day's speed round, which is the same for everyone. A short button.",
            message: `Daily`,
          })
        : t({ comment: 'The main button of the title: a one-minute game for points', message: `Speed round` })
      : undefined,
  earnedOptions({ game, seats }) {
    const twists = earnedTwists(seats.map(({ player }) => progressOf(progress.store.getState(), player)));
    if (game !== 'dump-and-dash' || twists.length === 0) return [];
    const requires = { key: STYLE.key, value: 'scramble' };
    const hint = /* i18n */ 'Each rival that you beat on the ladder adds its own.';
    return [
      {
        key: 'twist',
        label: /* i18n */ 'Twist',
        hint,
        kind: 'choice',
        labels: { none: /* i18n */ 'None', ...TWIST_NAMES },
        choices: ['none', ...twists],
        default: 'none',
        requires,
      },
    ];
  },
  dialogs: [
    {
      id: 'daily',
      get label() {
        return t({
          comment: "Name of the day's speed round, which is the same for everyone. A short button.",
          message: `Daily`,
        });
      },
      place: 'title',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).DailyDialog })),
    },
    {
      id: 'round',
      get label() {
        return t`A friend's round`;
      },
      place: 'link',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).RoundLinkDialog })),
    },
    {
      id: 'ladder',
      get label() {
        return t({ comment: 'A series of eight rivals, each harder than the last', message: `Alley Ladder` });
      },
      place: 'more',
      tile: { art: ladderArt, players: '1', seconds: 60 },
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).LadderDialog })),
    },
    {
      id: 'bests',
      get label() {
        return t`Your bests`;
      },
      place: 'more',
      Dialog: lazy(async () => ({ default: (await import('./dialogs')).BestsDialog })),
    },
  ],
};
