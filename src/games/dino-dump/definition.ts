import type { GameDefinition } from '../../match/game';
import type { DinoTypes } from './types';

export const dinoDump: GameDefinition<DinoTypes> = {
  title: 'Dino Dump',
  goal: 'Be the first to get rid of all your cards. Whoever is left holding any wears the dino poo.',
  hasBotLevels: true,
  seats: { min: 2, max: 6, default: 3 },
  options: [
    { key: 'runs', label: 'Runs', hint: 'Advanced: 3-4-5 in one colour', kind: 'switch', default: false },
    {
      key: 'swapping',
      label: 'Swap first',
      hint: 'House rule: swap hand and face-up cards',
      kind: 'switch',
      default: false,
    },
    {
      key: 'freePickUp',
      label: 'Pick up by choice',
      hint: 'House rule: even if you can play',
      kind: 'switch',
      default: false,
    },
  ],
  presets: [{ label: 'Palace rules', values: { swapping: true, freePickUp: true } }],
  bigScreenHint:
    'On this screen your hand lies face down, and everyone can see it when you peek. To keep it secret, join on a phone and press "I was on another device".',
  cup: {
    kind: 'cards',
    shortOptions: () => ({}),
    awards: [
      { id: 'picked-up', title: 'Hoarder', goesTo: 'total', describe: (n) => `Cards picked up: ${n}` },
      { id: 'burned', title: 'Fire starter', goesTo: 'total', describe: (n) => `Cards burned: ${n}` },
      {
        id: 'good-flips',
        title: 'Blind luck',
        goesTo: 'total',
        describe: (n) => `Blind flips that fitted: ${n}`,
      },
    ],
  },
  estimateSeconds: (seats) => 210 + 15 * seats,
  load: async () => (await import('./logic')).dinoDumpLogic,
};
