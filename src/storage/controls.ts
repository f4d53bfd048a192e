/** Which keys and which gamepad each person at one screen has. */
import type { SeatSetup } from '../match/seat';
import type { Player } from './players';
import type { Controls } from './settings';

/** Five people's own keys can be in ten pairs, so with the six default pairs one is always left. */
const SPARE_PAIRS = [
  ['KeyQ', 'KeyE'],
  ['KeyZ', 'KeyC'],
  ['KeyU', 'KeyO'],
  ['KeyN', 'KeyM'],
  ['Digit4', 'Digit5'],
  ['Digit7', 'Digit8'],
].map(([dump, dash]): Controls => ({ dump, dash, pad: null }));

/** A seat in the set-up. Someone with no profile yet has their chosen `keys` here, until the match starts. */
export type SeatWithKeys = SeatSetup & { keys?: Controls };

/** A player's own keys are served first, in seat order. Anyone else gets the default pair of their place, or a free one. */
export function controlsFor(
  people: readonly Pick<SeatWithKeys, 'player' | 'keys'>[],
  profiles: readonly Player[],
  defaults: readonly Controls[],
): Controls[] {
  const given: Controls[] = [];
  const isFree = ({ dump, dash }: Controls): boolean =>
    given.every((other) => ![other.dump, other.dash].some((key) => key === dump || key === dash));
  const wishes: ((person: number) => readonly (Controls | undefined)[])[] = [
    (person) => [people[person].keys ?? profiles.find(({ id }) => id === people[person].player)?.keys],
    (person) => [defaults[person]],
    () => [...defaults, ...SPARE_PAIRS],
  ];
  for (const wishesOf of wishes) {
    for (const person of people.keys()) {
      const pair = given[person] ? undefined : wishesOf(person).find((each) => each && isFree(each));
      if (pair) given[person] = { ...pair, pad: freePad(pair.pad, given) };
    }
  }
  return people.map((_, person) => given[person] ?? defaults[person]);
}

function freePad(wanted: number | null, given: readonly Controls[]): number | null {
  if (wanted === null) return null;
  return [wanted, 0, 1, 2, 3, 4, 5].find((pad) => given.every((other) => other.pad !== pad)) ?? null;
}
