/** The sentences of a cup. */

import { plural, selectOrdinal, t } from '@lingui/core/macro';
import type { Award } from '../../cup/awards';
import { isFinalNext } from '../../cup/cup';
import type { Cup } from '../../cup/schema';
import { type Need, pointsFor, standingsOf } from '../../cup/standings';
import { translate } from '../../i18n/translate';
import type { Seat } from '../../match/rules';
import type { SeatSetup } from '../../match/seat';
import { inSentence } from '../../presentation/names';
import { placeName } from '../../ui/place';

export function describeProgress(cup: Cup): string {
  const { played, upcoming } = cup;
  return isFinalNext(cup)
    ? t`The final: double points`
    : t`Game ${{ number: played.length + 1 }} of ${{ total: played.length + upcoming.length }}`;
}

export function describeNeed(need: Need): string {
  const place = 'place' in need ? need.place : 0;
  switch (need.kind) {
    case 'certain':
      return t`Can't be caught`;
    case 'place':
      return place === 1
        ? t`A win takes the cup`
        : t`${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} or better takes the cup`;
    case 'help':
      return t`Needs a win, with ${{ rival: inSentence(need.rival.name) }} ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} or worse`;
    case 'level':
      return t`A win could force a tie`;
    case 'best':
      return t`Can still come ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })}`;
  }
}

export function describeChampion(cup: Cup): string {
  return t`${{ name: inSentence(standingsOf(cup)[0].entrant.name) }} wins the Dumpster Cup!`;
}

export function describeAward(award: Award | undefined): { title: string; detail: string } {
  if (!award) return { title: t`Well rested`, detail: t`Sat every game out` };
  const { spec, rank, value } = award;
  return {
    title: rank === 1 ? translate(spec.title) : `${translate(spec.title)} (${placeName(rank)})`,
    detail: translate(spec.caption, { value }),
  };
}

/** For the result of the cup's next match. A person whose seat has gone to a bot gets the points of last place. */
export function describePoints(cup: Cup): (seat: Seat, setup: SeatSetup, place: number) => string {
  return (seat, { bot }, place) => {
    const points = pointsFor(bot && !cup.table[seat].bot ? cup.table.length : place, isFinalNext(cup));
    return `+${plural(points, { one: '# point', other: '# points' })}`;
  };
}
