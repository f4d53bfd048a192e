/** Keeps the updates of a match's best throws, with their timing, so that a video can show them as they happened. */
import type { Update } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import type { RuleQueries } from '../model/dice-model';
import type { DiceTypes, TurnTypes, VolleyTypes } from '../protocol';
import type { DiceState } from '../rules/types';
import { stakesOf } from './director';

type DiceUpdate = Update<TurnTypes> | Update<VolleyTypes>;

/** One throw or volley, and all that came of it. */
export interface Highlight<U = DiceUpdate> {
  before: DiceState;
  /** Each with the milliseconds since the first. */
  updates: { at: number; update: U }[];
  /** How much it is worth seeing again. 0 is an ordinary throw. */
  rank: number;
  /** Set if it is shown for one player's press, which took `ms`. */
  hero?: { seat: Seat; ms: number };
}

/** Each is null or empty until there is one. `best` is in the order of play, and ends with the latest throw. */
export interface Highlights<U = DiceUpdate> {
  latest: Highlight<U> | null;
  bigMoment: Highlight<U> | null;
  best: Highlight<U>[];
  /** In a race, the best play by someone at this page. */
  ownBest?: Highlight<U>;
}

const RANKS = { set: 6, caught: 5, 'shut-out': 4, 'photo-finish': 3, out: 2, stakes: 1 } as const;
/** With the last throw, this makes a reel of about 20 seconds. */
const BEST_KEPT = 3;

function rankOfEvent(event: DiceTypes['event'], rules: RuleQueries, before: DiceState): number {
  if (event.type === 'set' || event.type === 'out') return RANKS[event.type];
  if (event.type === 'fined') return RANKS.caught;
  if (event.type === 'dumped' && event.cause?.kind === 'lid' && event.cause.fitted) return RANKS['shut-out'];
  return event.type === 'thrown' && before.turn !== null && stakesOf(rules, before, before.turn)
    ? RANKS.stakes
    : 0;
}

/** A DASH that won a set comes first, then any DASH, then a DUMP that was right. Among equals, the quickest. */
function bestPlay(
  { updates }: Highlight,
  seats: readonly Seat[],
): { seat: Seat; ms: number; merit: number } | undefined {
  const events = updates.flatMap(({ update }) => (update.type === 'move' ? update.events : []));
  const plays = events.flatMap((event) => {
    const isRight = event.type === 'placed' || (event.type === 'dumped' && event.cause?.kind === 'taken');
    if (!isRight || event.ms === undefined || event.fumbled || !seats.includes(event.seat)) return [];
    const winsSet = events.some((other) => other.type === 'set' && other.seat === event.seat);
    const grade = Number(event.type === 'placed') + Number(winsSet);
    return [{ seat: event.seat, ms: event.ms, merit: grade + 1 / (2 + event.ms) }];
  });
  return plays.sort((a, b) => b.merit - a.merit)[0];
}

const isThrow = (update: DiceUpdate): boolean =>
  update.type === 'move' && update.events.some(({ type }) => type === 'thrown' || type === 'rolled-off');

/** Returns a function that takes each update as it arrives, and gives the highlights so far. */
export function createHighlightLog<U extends DiceUpdate>(
  rules: RuleQueries,
  ownSeats: () => readonly Seat[],
): (update: U, now: number) => Highlights<U> {
  let view: DiceState;
  let open: { highlight: Highlight<U>; startedAt: number; thrown: boolean } | null = null;
  let latest: Highlight<U> | null = null;
  let bigMoment: Highlight<U> | null = null;
  let earlier: Highlight<U>[] = [];
  let throwsSinceBigMoment = 0;
  let own: { highlight: Highlight<U>; merit: number } | undefined;

  function finish(highlight: Highlight<U>): void {
    if (latest && latest !== highlight && latest.rank > 0) {
      const all = [...earlier, latest];
      const kept = all.toSorted((a, b) => b.rank - a.rank).slice(0, BEST_KEPT);
      earlier = all.filter((each) => kept.includes(each));
    }
    if (latest !== highlight) throwsSinceBigMoment += 1;
    latest = highlight;
    const play = bestPlay(highlight, ownSeats());
    if (play && play.merit > (own?.merit ?? 0))
      own = { highlight: { ...highlight, hero: play }, merit: play.merit };
    if (highlight.rank > 0) [bigMoment, throwsSinceBigMoment] = [highlight, 0];
    // It is still "this throw" when its thrower's turn comes round again.
    if (throwsSinceBigMoment >= view.supplies.length) bigMoment = null;
  }

  return (received, now) => {
    const update: DiceUpdate = received;
    // A volley that was cut short is not worth showing.
    if (update.type === 'sync' || update.type === 'paused') open = null;
    else if (update.type === 'countdown' || (isThrow(update) && open?.thrown !== false)) {
      open = { highlight: { before: view, updates: [], rank: 0 }, startedAt: now, thrown: false };
    }
    if ('view' in update) view = update.view;
    if (open && update.type !== 'refused') {
      const { highlight } = open;
      const ranks =
        update.type === 'move'
          ? update.events.map((event) => rankOfEvent(event, rules, highlight.before))
          : [];
      highlight.updates.push({ at: now - open.startedAt, update: received });
      highlight.rank = Math.max(
        highlight.rank,
        ...ranks,
        update.type === 'photo-finish' ? RANKS['photo-finish'] : 0,
      );
      open.thrown ||= isThrow(update);
      if (open.thrown && !view.volley) finish(highlight);
    }
    return { latest, bigMoment, best: latest ? [...earlier, latest] : [], ownBest: own?.highlight };
  };
}
