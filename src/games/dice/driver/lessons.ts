/** The lessons of the practice. Each is one volley from a set position. The learner is seat 0. */
import type { EventOf } from '../rules/types';
import type { VolleyOptions } from '../schemas';

export type LessonId =
  | 'landing'
  | 'dash'
  | 'dump'
  | 'choose'
  | 'beaten'
  | 'spill'
  | 'wrong-dump'
  | 'lid'
  | 'caught'
  | 'highest'
  | 'tie'
  | 'not-tied';

/** What happened in an attempt: to the learner's die, to the first coach's, and what the learner did wrong. */
export interface Attempt {
  own?: EventOf<'placed' | 'dumped'>;
  coach?: EventOf<'placed' | 'dumped'>;
  spilled: boolean;
  fumbled: boolean;
}

export interface Lesson {
  id: LessonId;
  /** The faces that are on the lid at the start. */
  lid: number[];
  /** The bot that plays every other seat. */
  coach: string;
  pace: VolleyOptions['pace'];
  /** Whether a throw suits the lesson. `landings` are its dice's landing times. */
  suits(faces: number[], landings: () => number[]): boolean;
  passed(attempt: Attempt): boolean;
}

const LID = [2, 5];
const SLOW_COACH = { lid: LID, coach: 'honest:1800', pace: 'relaxed' } as const;
const taken = (face: number): boolean => LID.includes(face);
const placedCleanly = ({ own, fumbled }: Attempt): boolean => own?.type === 'placed' && !fumbled;
const pressedToDump = ({ own }: Attempt): boolean => own?.type === 'dumped' && own.ms !== undefined;
const causeOf = (event: Attempt['own']): string | undefined =>
  event?.type === 'dumped' ? event.cause?.kind : undefined;

const DUMP_AND_DASH: Lesson[] = [
  { ...SLOW_COACH, id: 'landing', lid: [], suits: ([own, other]) => own !== other, passed: placedCleanly },
  { ...SLOW_COACH, id: 'dash', suits: ([own, other]) => !taken(own) && own !== other, passed: placedCleanly },
  {
    ...SLOW_COACH,
    id: 'dump',
    suits: ([own]) => taken(own),
    passed: (attempt) => pressedToDump(attempt) && !attempt.fumbled,
  },
  {
    ...SLOW_COACH,
    id: 'beaten',
    coach: 'blind:110',
    suits: ([own, other], landings) => !taken(own) && own === other && landings()[1] + 0.1 < landings()[0],
    passed: (attempt) => pressedToDump(attempt) && causeOf(attempt.own) === 'beaten',
  },
  { ...SLOW_COACH, id: 'spill', suits: ([own]) => taken(own), passed: ({ spilled }) => spilled },
  {
    ...SLOW_COACH,
    id: 'wrong-dump',
    suits: ([own, other]) => !taken(own) && own !== other,
    passed: ({ own }) => causeOf(own) === 'wrong-dump',
  },
  {
    id: 'lid',
    lid: [1, 2, 3, 5, 6],
    coach: 'idle',
    // At the relaxed pace, a DUMP doesn't bring the lid down.
    pace: 'rising',
    suits: ([own, other]) => own !== 4 && other === 4,
    passed: ({ coach }) => causeOf(coach) === 'lid',
  },
  {
    ...SLOW_COACH,
    id: 'caught',
    lid: [1, 2, 5, 6],
    coach: 'blind:900',
    suits: ([own, other]) => own === 3 && other === 4,
    passed: ({ own }) => own?.type === 'dumped' && own.reason === 'caught',
  },
];

/** These have two coaches, as a tie can leave the learner out only with three seats. */
const WASTE_WAR: Lesson[] = [
  {
    ...SLOW_COACH,
    id: 'highest',
    lid: [6],
    suits: ([own, ...others]) => own === 5 && others.includes(6) && !others.includes(5),
    passed: ({ own }) => own?.type === 'placed',
  },
  {
    ...SLOW_COACH,
    id: 'tie',
    suits: ([own, first, second]) => !taken(own) && own === first && second < own,
    passed: ({ own }) => own?.type === 'placed',
  },
  {
    ...SLOW_COACH,
    id: 'not-tied',
    coach: 'honest:900',
    suits: ([own, first, second]) => !taken(first) && first === second && own < first,
    passed: ({ fumbled }) => !fumbled,
  },
];

/** Before a player's first scramble. Its volleys follow each other whatever the learner does. */
const WARM_UP: Lesson[] = [
  ...DUMP_AND_DASH.filter(({ id }) => id === 'landing' || id === 'dump'),
  { ...SLOW_COACH, id: 'choose', lid: [1, 4, 5], suits: ([own, other]) => own !== other, passed: () => true },
];

export interface Course {
  coaches: number;
  lessons: Lesson[];
}

const SCRAMBLE_ONLY: LessonId[] = ['landing', 'spill', 'wrong-dump'];

export function courseFor(canDump: boolean, style: VolleyOptions['style'], isWarmUp: boolean): Course {
  if (isWarmUp) return { coaches: 1, lessons: WARM_UP };
  if (!canDump) return { coaches: 2, lessons: WASTE_WAR };
  const lessons = DUMP_AND_DASH.filter(({ id }) => style === 'scramble' || !SCRAMBLE_ONLY.includes(id));
  return { coaches: 1, lessons };
}
