/** The words for what happens to dice. */

import { t } from '@lingui/core/macro';
import { formatList } from '../../../i18n/format';
import type { Rethrow } from '../../../physics/types';
import { inSentence } from '../../../presentation/names';
import { placedBy } from '../rules/position';
import type { DiceState, EventOf } from '../rules/types';
import type { Stakes } from './hud-state';

export function rethrown(reason: Rethrow['reason'], owner: string): string {
  const name = inSentence(owner);
  switch (reason) {
    case 'cocked':
      return t`${name}'s die is not lying flat, so it is thrown again at no cost.`;
    case 'lost':
      return t`${name}'s die left the lid, so it is thrown again at no cost.`;
    case 'restless':
      return t`${name}'s die won't settle, so it is thrown again at no cost.`;
  }
}

export function describeStakes({ setFace: face, lastDie }: Stakes): string {
  if (!face)
    return t({
      comment: 'Headline: a player is about to throw the last die they have',
      message: `The last die!`,
    });
  return lastDie
    ? t({
        comment: 'face, here and elsewhere, is the number on a die: 1 to 6',
        message: `Last die: it must be a ${face}!`,
      })
    : t`A ${face} wins the set!`;
}

export function listSeats(seats: readonly number[], names: string[]): string {
  return formatList(seats.map((seat) => inSentence(names[seat])));
}

export function rolledOff({ dice, leaders }: EventOf<'rolled-off'>, seatNames: string[]): string {
  const face = Math.max(...dice.map((die) => die.face));
  const names = listSeats(leaders, seatNames);
  return leaders.length === 1
    ? t`${{ name: names }} is highest with a ${face}, and starts.`
    : t({
        comment: 'names is a list of two or more players',
        message: `${names} tie on ${face}, and throw again.`,
      });
}

export function placed({ seat, face }: EventOf<'placed'>, names: string[]): string {
  return t`${{ name: inSentence(names[seat]) }} puts a ${face} on the lid.`;
}

export function dumped(
  { seat, face, reason }: EventOf<'dumped'>,
  names: string[],
  [neededFace]: number[],
  lids: number,
): string {
  const name = inSentence(names[seat]);
  switch (reason) {
    case 'taken':
      return lids > 1
        ? t({
            comment: 'There are two lids, and each has this number already',
            message: `${name}'s ${face} is dumped: both ${face}s are taken.`,
          })
        : t`${name}'s ${face} is dumped: the ${face} is taken.`;
    case 'out-of-order':
      return t`${name}'s ${face} is dumped: the lid needs a ${neededFace} next.`;
    case 'beaten':
      return t`${name}'s ${face} is dumped: a higher die fits.`;
    case 'too-slow':
      return t`${name}'s ${face} is dumped: too slow.`;
    case 'caught':
      return t`${name}'s ${face} is dumped: caught waiting.`;
    case 'wrong-dump':
      return t`${name}'s ${face} is dumped: a wrong DUMP.`;
  }
}

/** Why the winners won. */
export function whyWon(view: DiceState, seatNames: string[]): string {
  const winners = view.winners ?? [];
  const names = listSeats(winners, seatNames);
  const name = names;
  const isShared = winners.length > 1;
  if (view.round)
    return isShared ? t`${names} ended with the most dice.` : t`${name} ended with the most dice.`;
  if (!view.wonByLid) return t`${name} is the last with any dice.`;
  const count = placedBy(view, winners[0]);
  if (view.volleys > 0) {
    return isShared
      ? t`The last dice all ran out together, so the most dice on the lid wins: ${names} have ${count} each.`
      : t`The last dice all ran out together, so the most dice on the lid wins: ${name} has ${count}.`;
  }
  return isShared
    ? t`Nobody made a set, so the most dice on the lid wins: ${names} have ${count} each.`
    : t`Nobody made a set, so the most dice on the lid wins: ${name} has ${count}.`;
}

export function over(view: DiceState, seatNames: string[]): string {
  const winners = view.winners ?? [];
  const names = listSeats(winners, seatNames);
  if (winners.length > 1) {
    return view.round
      ? t`${names} share the win, with the most dice.`
      : t`${names} share the win, with the most dice on the lid.`;
  }
  const name = names;
  if (view.round) return t`${name} wins, with the most dice.`;
  return view.wonByLid
    ? t`${name} wins, with the most dice on the lid.`
    : t`${name} wins, as the last with dice.`;
}
