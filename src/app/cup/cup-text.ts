/** The sentences of a cup. */

import type { Award } from '../../cup/awards';
import { isFinalNext } from '../../cup/cup';
import type { Cup } from '../../cup/schema';
import { type Need, pointsFor, standingsOf } from '../../cup/standings';
import { translate } from '../../i18n/translate';
import type { Seat } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';
import { countOf, inSentence, ordinal } from '../../presentation/names';

export const CUP_TITLE = 'Dumpster Cup';

export function describeProgress(cup: Cup): string {
  const { played, upcoming } = cup;
  return isFinalNext(cup)
    ? 'The final: double points'
    : `Game ${played.length + 1} of ${played.length + upcoming.length}`;
}

export function describeNeed(need: Need): string {
  switch (need.kind) {
    case 'certain':
      return "Can't be caught";
    case 'place':
      return need.place === 1 ? 'A win takes the cup' : `${ordinal(need.place)} or better takes the cup`;
    case 'help':
      return `Needs a win, with ${inSentence(need.rival.name)} ${ordinal(need.place)} or worse`;
    case 'level':
      return 'A win could force a tie';
    case 'best':
      return `Can still come ${ordinal(need.place)}`;
  }
}

export function describeChampion(cup: Cup): string {
  return `${inSentence(standingsOf(cup)[0].entrant.name)} wins the Dumpster Cup!`;
}

export function describeAward(award: Award | undefined): { title: string; detail: string } {
  if (!award) return { title: 'Well rested', detail: 'Sat every game out' };
  const { spec, rank, value } = award;
  return {
    title: rank === 1 ? spec.title : `${spec.title} (${ordinal(rank)})`,
    detail: translate(spec.caption, { value }),
  };
}

/** For the result of the cup's next match. A person whose seat has gone to a bot gets the points of last place. */
export function describePoints(cup: Cup): (seat: Seat, setup: SeatSetup, place: number) => string {
  return (seat, { bot }, place) =>
    `+${countOf(pointsFor(bot && !cup.table[seat].bot ? cup.table.length : place, isFinalNext(cup)), 'point')}`;
}
