import type { GameDefinition } from '../../match/game';
import type { DinoTypes } from './types';

export const dinoDump: GameDefinition<DinoTypes> = {
  title: /* i18n */ 'Dino Dump',
  goal: /* i18n */ 'Be the first to get rid of all your cards. Whoever is left holding any wears the dino poo.',
  hasBotLevels: true,
  seats: { min: 2, max: 6, default: 3 },
  options: [
    {
      key: 'runs',
      label: /* i18n */ 'Runs',
      hint: /* i18n */ 'Advanced: 3-4-5 in one colour',
      kind: 'switch',
      default: false,
    },
    {
      key: 'swapping',
      label: /* i18n */ 'Swap first',
      hint: /* i18n */ 'House rule: swap hand and face-up cards',
      kind: 'switch',
      default: false,
    },
    {
      key: 'freePickUp',
      label: /* i18n */ 'Pick up by choice',
      hint: /* i18n */ 'House rule: even if you can play',
      kind: 'switch',
      default: false,
    },
  ],
  presets: [{ label: /* i18n */ 'Palace rules', values: { swapping: true, freePickUp: true } }],
  bigScreenHint:
    /* i18n */ 'On this screen your hand lies face down, and everyone can see it when you peek. To keep it secret, join on a phone and press "I was on another device".',
  cup: {
    kind: 'cards',
    shortOptions: () => ({}),
    awards: [
      {
        id: 'picked-up',
        title: /* i18n */ 'Hoarder',
        goesTo: 'total',
        caption: /* i18n */ 'Cards picked up: {value}',
      },
      {
        id: 'burned',
        title: /* i18n */ 'Fire starter',
        goesTo: 'total',
        caption: /* i18n */ 'Cards burned: {value}',
      },
      {
        id: 'good-flips',
        title: /* i18n */ 'Blind luck',
        goesTo: 'total',
        caption: /* i18n */ 'Blind flips that fitted: {value}',
      },
    ],
  },
  estimateSeconds: (seats) => 210 + 15 * seats,
  load: async () => (await import('./logic')).dinoDumpLogic,
};
