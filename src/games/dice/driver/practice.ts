/** Three volleys of Dump & Dash that teach DASH, DUMP and the penalty, on the real host and referee. */

import type { Clock } from '../../../match/clock';
import { createHost, type Host } from '../../../match/host';
import { createLocalSession } from '../../../match/local-session';
import { type MatchRecord, newRecord } from '../../../match/record';
import type { SeatSetup } from '../../../match/seat';
import type { Session } from '../../../match/session';
import type { Random } from '../../../physics/random';
import { volleyLogic } from '../logic';
import type { VolleyTypes } from '../protocol';
import { dumpAndDashRules } from '../rules/dump-and-dash';
import { freeFaces } from '../rules/position';
import type { RecordedDiceMove } from '../schemas';
import { physicsThrower, type Thrower } from './thrower';

export type Lesson = 'dash' | 'dump' | 'caught' | 'done';

const LEARNER = 0;
const LESSONS = ['dash', 'dump', 'caught'] as const;
const OPENING: RecordedDiceMove[] = [
  { type: 'volley', faces: [2, 5] },
  { type: 'dash', seat: 0 },
  { type: 'dash', seat: 1 },
];

/** Each lesson is passed by making the move that it is named for. */
export function lessonOf(record: MatchRecord<RecordedDiceMove>): Lesson {
  let passed = 0;
  for (const move of record.moves.slice(OPENING.length)) {
    if (move.type === LESSONS[passed] && 'seat' in move && move.seat === LEARNER) passed += 1;
  }
  return LESSONS[passed] ?? 'done';
}

export function createPractice(learner: SeatSetup, clock: Clock, random: Random): Session<VolleyTypes> {
  const coach: SeatSetup = {
    name: 'Coach',
    colour: learner.colour === 'blue' ? 'red' : 'blue',
    bot: 'honest:900',
  };
  const options = { startingDice: 30, pace: 'relaxed' };
  const record = {
    ...newRecord({ game: 'dump-and-dash', seats: [learner, coach], options }),
    moves: OPENING,
  };

  /** A lesson needs a certain situation, so this alone picks among real throws. Nothing here is scored. */
  const thrower: Thrower = (gestures) => {
    const lesson = lessonOf(host.record);
    const free = freeFaces(host.state);
    const shouldFit = [lesson !== 'dump', lesson !== 'dash' && free.length > 2];
    const learnerFits = shouldFit[LEARNER] && !(lesson === 'caught' && shouldFit[1]);
    for (;;) {
      const thrown = physicsThrower(gestures, random);
      const fits = thrown.faces.map((face) => free.includes(face));
      if (fits[0] === learnerFits && fits[1] === shouldFit[1]) return thrown;
    }
  };
  const host: Host<VolleyTypes> = createHost(volleyLogic(dumpAndDashRules, thrower), record, {
    random,
    waitsForDisplay: true,
    pausesWhenIdle: true,
  });
  const session = createLocalSession(host, clock, () => {
    if (lessonOf(host.record) === 'done') session.setPaused?.(true);
  });
  return {
    ...session,
    setPaused: (paused) => lessonOf(host.record) !== 'done' && session.setPaused?.(paused),
    send(input) {
      const lesson = lessonOf(host.record);
      const offScript = lesson === 'done' || (lesson === 'caught' && input.type === 'press');
      if (!offScript) session.send(input);
    },
  };
}
