import type { AwardSpec } from '../../match/cup-terms';

const count = (value: number, one: string, many = `${one}s`): string =>
  `${value} ${value === 1 ? one : many}`;

/** `feats.ts` measures them. */
export const DICE_AWARDS = [
  { id: 'quickest', title: 'Quickest hand', goesTo: 'lowest', describe: (ms) => `A die played in ${ms} ms` },
  { id: 'dumped', title: 'Litterbug', goesTo: 'total', describe: (n) => `${count(n, 'die', 'dice')} dumped` },
  { id: 'dry-run', title: 'Longest dry run', goesTo: 'highest', describe: (n) => `${n} dumped in a row` },
  { id: 'sets', title: 'Lid lifter', goesTo: 'total', describe: (n) => `${count(n, 'set')} won` },
  { id: 'hot-run', title: 'Hot streak', goesTo: 'highest', describe: (n) => `${n} placed in a row` },
  { id: 'slips', title: 'Butterfingers', goesTo: 'total', describe: (n) => count(n, 'fumble') },
  {
    id: 'placed',
    title: 'Tidiest paws',
    goesTo: 'total',
    describe: (n) => `${count(n, 'die', 'dice')} placed`,
  },
  {
    id: 'sixes',
    title: 'Six shooter',
    goesTo: 'total',
    describe: (n) => `${count(n, 'six', 'sixes')} thrown`,
  },
  { id: 'ones', title: 'Snake eyes', goesTo: 'total', describe: (n) => `${count(n, 'one')} thrown` },
] as const satisfies AwardSpec[];
