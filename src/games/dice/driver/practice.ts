/** Runs a course of lessons on the real host and referee, as one session. Nothing in it is scored or saved. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Clock } from '../../../match/clock';
import { createHost } from '../../../match/host';
import { createLocalSession } from '../../../match/local-session';
import type { Update } from '../../../match/protocol';
import { type MatchSetup, newRecord } from '../../../match/record';
import { newBot, newPerson, type SeatSetup } from '../../../match/seat';
import type { Session } from '../../../match/session';
import type { Random } from '../../../physics/random';
import { volleyLogic } from '../logic';
import type { VolleyTypes } from '../protocol';
import type { VolleyRules } from '../rules/by-volleys';
import type { RecordedDiceMove } from '../schemas';
import { type Attempt, courseFor, type Lesson, type LessonId } from './lessons';
import { physicsThrower, type Thrower } from './thrower';

export interface PracticeState {
  /** Null once every lesson is passed. */
  lesson: LessonId | null;
  /** Counts from 1. */
  number: number;
  of: number;
  /** Between volleys it waits for the learner. `retry` follows an attempt that didn't pass. */
  status: 'ready' | 'retry' | 'playing';
}

export interface Practice {
  session: Session<VolleyTypes>;
  state: StoreApi<PracticeState>;
  /** Starts the lesson that is waiting. */
  start(): void;
}

const LEARNER = 0;
const STARTING_DICE = 30;

/** Moves that put these faces on the lid. */
function openingMoves(lid: number[], seats: number, { canDump }: VolleyRules): RecordedDiceMove[] {
  return lid.flatMap((face, index): RecordedDiceMove[] => [
    { type: 'volley', faces: new Array<number>(seats).fill(face) },
    { type: 'dash', seat: index % seats },
    ...(canDump ? [{ type: 'sweep' as const }] : []),
  ]);
}

/** A lesson needs certain faces, so this picks among real throws. Nothing else in the game does. */
function throwerFor({ suits }: Lesson): Thrower {
  return (gestures, random) => {
    for (;;) {
      const thrown = physicsThrower(gestures, random);
      if (suits(thrown.faces, thrown.landings)) return thrown;
    }
  };
}

function observe(attempt: Attempt, update: Update<VolleyTypes>): void {
  if (update.type === 'fumble' && update.seat === LEARNER) attempt.fumbled = true;
  for (const event of update.type === 'move' ? update.events : []) {
    if (event.type === 'spilled' && event.seat === LEARNER) attempt.spilled = true;
    if (event.type !== 'placed' && event.type !== 'dumped') continue;
    if (event.seat === LEARNER) attempt.own = event;
    else attempt.coach = event;
  }
}

/** `setup` is the match to be learned. Its first person is the learner, without their aids. */
export function createPractice(
  rules: VolleyRules,
  setup: MatchSetup,
  clock: Clock,
  random: Random,
  isWarmUp = false,
): Practice {
  const { name, colour, finish, player } = setup.seats.find((seat) => !seat.bot) ?? newPerson([]);
  // Lessons take no other option: a round's would score them, and show its throws before it is played.
  const { style, hands } = volleyLogic(rules).optionsSchema(2).parse(setup.options);
  const { coaches, lessons } = courseFor(rules.canDump, style, isWarmUp);
  const seats: SeatSetup[] = [{ name, colour, finish, player }];
  while (seats.length <= coaches) seats.push(newBot(seats));
  const listeners = new Set<(update: Update<VolleyTypes>) => void>();
  const state = createStore<PracticeState>(() => stateAt(0, 'ready'));
  let current = open(lessons[0]);
  let attempt: Attempt = { spilled: false, fumbled: false };

  function stateAt(index: number, status: PracticeState['status']): PracticeState {
    return { lesson: lessons[index]?.id ?? null, number: index + 1, of: lessons.length, status };
  }

  function open(lesson: Lesson): Session<VolleyTypes> {
    const record = {
      ...newRecord({
        game: setup.game,
        seats: seats.map((seat) => (seat.bot ? { ...seat, bot: lesson.coach } : seat)),
        options: { style, hands, startingDice: STARTING_DICE, pace: lesson.pace },
      }),
      moves: openingMoves(lesson.lid, seats.length, rules),
    };
    const host = createHost(volleyLogic(rules, throwerFor(lesson)), record, {
      random,
      waitsForDisplay: true,
    });
    return createLocalSession(host, clock);
  }

  function start(): void {
    const { number, status } = state.getState();
    const lesson = lessons[number - 1];
    if (!lesson || status === 'playing') return;
    state.setState({ status: 'playing' });
    current = open(lesson);
    attempt = { spilled: false, fumbled: false };
    current.subscribe((update) => {
      // The countdown for a second volley means that the first is over, and has had time to be seen.
      if (update.type === 'countdown' && attempt.own) {
        current.close();
        state.setState(
          isWarmUp || lesson.passed(attempt) ? stateAt(number, 'ready') : stateAt(number - 1, 'retry'),
        );
        if (isWarmUp) start();
        return;
      }
      observe(attempt, update);
      for (const listener of listeners) listener(update);
    });
  }

  const session: Session<VolleyTypes> = {
    ...current,
    snapshot: () => current.snapshot(),
    subscribe(listener) {
      listeners.add(listener);
      listener(current.snapshot());
      return () => listeners.delete(listener);
    },
    send(input) {
      if (state.getState().status === 'playing') {
        current.send(input);
      } else if (input.type === 'press') start();
    },
    setPaused: (paused) => state.getState().status === 'playing' && current.setPaused?.(paused),
    finish: undefined,
    record: () => null,
    close: () => current.close(),
  };
  return { session, state, start };
}
