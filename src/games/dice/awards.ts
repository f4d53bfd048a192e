import type { AwardSpec } from '../../match/cup-terms';

/** `feats.ts` measures them. */
export const DICE_AWARDS = [
  {
    id: 'quickest',
    title: /* i18n */ 'Quickest hand',
    goesTo: 'lowest',
    caption: /* i18n */ 'A die played in {value} ms',
  },
  {
    id: 'dumped',
    title: /* i18n */ 'Litterbug',
    goesTo: 'total',
    caption: /* i18n */ '{value, plural, one {# die dumped} other {# dice dumped}}',
  },
  {
    id: 'dry-run',
    title: /* i18n */ 'Longest dry run',
    goesTo: 'highest',
    caption: /* i18n */ '{value} dumped in a row',
  },
  {
    id: 'sets',
    title: /* i18n */ 'Lid lifter',
    goesTo: 'total',
    caption: /* i18n */ '{value, plural, one {# set won} other {# sets won}}',
  },
  {
    id: 'hot-run',
    title: /* i18n */ 'Hot streak',
    goesTo: 'highest',
    caption: /* i18n */ '{value} placed in a row',
  },
  {
    id: 'slips',
    title: /* i18n */ 'Butterfingers',
    goesTo: 'total',
    caption: /* i18n */ '{value, plural, one {# fumble} other {# fumbles}}',
  },
  {
    id: 'placed',
    title: /* i18n */ 'Tidiest paws',
    goesTo: 'total',
    caption: /* i18n */ '{value, plural, one {# die placed} other {# dice placed}}',
  },
  {
    id: 'sixes',
    title: /* i18n */ 'Six shooter',
    goesTo: 'total',
    caption: /* i18n */ '{value, plural, one {# six thrown} other {# sixes thrown}}',
  },
  {
    id: 'ones',
    title: /* i18n */ 'Snake eyes',
    goesTo: 'total',
    caption: /* i18n */ '{value, plural, one {# one thrown} other {# ones thrown}}',
  },
] as const satisfies AwardSpec[];
