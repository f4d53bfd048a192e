/** Whole cups, played through the real host by models of people. */
import { newCup, nextSetup, withResult } from '../src/cup/cup';
import type { Cup, CupChoice, Entrant } from '../src/cup/schema';
import { standingsOf } from '../src/cup/standings';
import { GAMES } from '../src/games/definitions';
import { COLOUR_IDS } from '../src/match/colours';
import { createHost, runUntilBlocked } from '../src/match/host';
import { newRecord } from '../src/match/record';
import { type Random, seededRandom } from '../src/physics/random';
import { loadGames } from '../src/server/deps';

const games = await loadGames(GAMES);

/** Each seat's median reaction time in the cup's next game. */
export type Hands = (cup: Cup) => number[];

export const steady: Hands = () => [550, 800, 1200];
/** The quickest hand passes for the slowest until the final. */
export const dawdling: Hands = (cup) => (cup.upcoming.length > 1 ? [1200, 800, 1200] : steady(cup));
/** It dawdles only in the game that is timed, and so takes its head start into the other races too. */
export const dawdlingWhenTimed: Hands = (cup) =>
  (games[cup.upcoming[0]].cup?.isFinal ? dawdling : steady)(cup);

export function tableOf(count: number): Entrant[] {
  return COLOUR_IDS.slice(0, count).map((colour) => ({ id: colour, name: colour, colour }));
}

export function playNext(cup: Cup, random: Random, hands: Hands): Cup {
  const setup = nextSetup(cup, games);
  const { logic, usesActionKeys } = games[setup.game];
  const seats = setup.seats.map((seat, index) => ({
    ...seat,
    bot: usesActionKeys ? `honest:${hands(cup)[index]}` : 'normal',
  }));
  const host = createHost(logic, newRecord({ ...setup, seats }), { random, skipsPhysics: true });
  runUntilBlocked(host, 0);
  return withResult(cup, logic, { ...host.record, seats: setup.seats });
}

export function playCup(choice: CupChoice, seats: number, seed: number, hands: Hands): Cup {
  const random = seededRandom(seed);
  let cup = newCup(games, choice, tableOf(seats), random);
  while (cup.upcoming.length > 0) cup = playNext(cup, random, hands);
  return cup;
}

/** The percentage of cups that each of three seats wins. A tie is shared, as its throw is fair. */
export function percentWon(choice: CupChoice, cups: number, hands: Hands): number[] {
  const won = [0, 0, 0];
  for (let seed = 0; seed < cups; seed++) {
    const leaders = standingsOf(playCup(choice, won.length, seed, hands)).filter(({ place }) => place === 1);
    for (const { seat } of leaders) won[seat] += 100 / cups / leaders.length;
  }
  return won;
}
