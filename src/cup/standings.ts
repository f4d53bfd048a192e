/** Points, and what follows from them. Nothing here is stored: it is all worked out from the games played. */
import { placesBy } from '../match/rules';
import type { Cup, Entrant } from './schema';

const POINTS = [10, 7, 5, 3, 2, 1];
const FINAL_FACTOR = 2;
const FACES = 6;

export function pointsFor(place: number, isFinal: boolean): number {
  return POINTS[place - 1] * (isFinal ? FINAL_FACTOR : 1);
}

export interface Standing {
  entrant: Entrant;
  seat: number;
  points: number;
  /** Equal points share a place, except that a tie for the cup is settled by a throw. */
  place: number;
}

/** A game that someone missed counts as last place, so that a latecomer or a sleeper is still in it. */
function pointsOf({ played, upcoming }: Cup, id: string, games: number): number {
  return played.slice(0, games).reduce((sum, { results, seats }, index) => {
    const place = results.find((result) => result.id === id)?.place ?? seats;
    return sum + pointsFor(place, upcoming.length === 0 && index === played.length - 1);
  }, 0);
}

/** The people who are level at the top after the final, with the faces that would win each of them the cup. */
export function tieOf(cup: Cup): { entrant: Entrant; faces: number[] }[] {
  const points = cup.table.map(({ id }) => pointsOf(cup, id, Infinity));
  const leaders = cup.table.filter((_, seat) => points[seat] === Math.max(...points));
  if (cup.upcoming.length > 0 || leaders.length === 1) return [];
  // Four or five leaders leave a face or two over, and on those the die is thrown again.
  const length = Math.floor(FACES / leaders.length);
  return leaders.map((entrant, nth) => ({
    entrant,
    faces: Array.from({ length }, (_, index) => nth * length + index + 1),
  }));
}

function tieWinner(cup: Cup): Entrant | undefined {
  return tieOf(cup).find(({ faces }) => cup.tieThrows.some(({ face }) => faces.includes(face)))?.entrant;
}

/** The leader first. With `games`, they are as they stood after that many. */
export function standingsOf(cup: Cup, games = cup.played.length): Standing[] {
  const points = cup.table.map(({ id }) => pointsOf(cup, id, games));
  const winner = games === cup.played.length && tieWinner(cup);
  const places = placesBy(points.map((each, seat) => each + Number(cup.table[seat] === winner)));
  return cup.table
    .map((entrant, seat) => ({ entrant, seat, points: points[seat], place: places[seat] }))
    .sort((a, b) => a.place - b.place);
}

export function stageOf(cup: Cup): 'games' | 'tie' | 'over' {
  if (cup.upcoming.length > 0) return 'games';
  return tieOf(cup).length > 0 && !tieWinner(cup) ? 'tie' : 'over';
}

export function championOf(cup: Cup): Entrant | undefined {
  return stageOf(cup) === 'over' ? standingsOf(cup)[0].entrant : undefined;
}

export type Need =
  | { kind: 'certain' }
  /** This place or better wins the cup, whatever the others do. */
  | { kind: 'place'; place: number }
  /** A win passes the leading rival only if they come in this place or worse. */
  | { kind: 'help'; rival: Entrant; place: number }
  /** A win would leave them level with the leader at best, and then it goes to a throw. */
  | { kind: 'level' }
  /** The cup is out of reach. This is the best place that is not. */
  | { kind: 'best'; place: number };

/** What an entrant needs in the final. It counts on nobody sharing first place there. */
export function needOf(cup: Cup, id: string): Need {
  const all = standingsOf(cup);
  const own = all.find(({ entrant }) => entrant.id === id)?.points ?? 0;
  const rivals = all.filter(({ entrant }) => entrant.id !== id);
  const [leader] = rivals;
  const places = all.map((_, index) => index + 1);
  const after = (points: number, place: number): number => points + pointsFor(place, true);
  const safe = places.findLast((place) => after(own, place) > after(leader.points, place === 1 ? 2 : 1));
  if (safe) return safe === all.length ? { kind: 'certain' } : { kind: 'place', place: safe };
  const place = places.slice(1).find((each) => after(own, 1) > after(leader.points, each));
  if (place) return { kind: 'help', rival: leader.entrant, place };
  // Seats that go out together share the better place, so at most one rival comes last.
  const stayAhead = rivals.filter(
    ({ points }, nth) => after(points, Math.max(2, all.length - nth)) > after(own, 1),
  );
  return stayAhead.length === 0 ? { kind: 'level' } : { kind: 'best', place: stayAhead.length + 1 };
}
