/** The words for what happens to dice. */

import type { Rethrow } from '../../../physics/types';
import { listOfNames } from '../../../presentation/names';
import { placedBy } from '../rules/position';
import type { DiceState, DumpReason, EventOf } from '../rules/types';
import type { Stakes } from './hud-state';

const RETHROW_REASONS: Record<Rethrow['reason'], string> = {
  cocked: 'is not lying flat',
  lost: 'left the lid',
  restless: "won't settle",
};

/** `whose` is "Your" or a name such as "Ann's". */
export function rethrown(whose: string, reason: Rethrow['reason']): string {
  return `${whose} die ${RETHROW_REASONS[reason]}, so it is thrown again at no cost.`;
}

export function describeStakes({ setFace, lastDie }: Stakes): string {
  if (!setFace) return 'The last die!';
  return lastDie ? `Last die: it must be a ${setFace}!` : `A ${setFace} wins the set!`;
}

export function rolledOff({ dice, leaders }: EventOf<'rolled-off'>, names: string[]): string {
  const best = Math.max(...dice.map((die) => die.face));
  const who = listOfNames(leaders.map((seat) => names[seat]));
  return leaders.length === 1
    ? `${who} is highest with a ${best}, and starts.`
    : `${who} tie on ${best}, and throw again.`;
}

export function placed({ seat, face }: EventOf<'placed'>, names: string[]): string {
  return `${names[seat]} puts a ${face} on the lid.`;
}

export function dumped(
  { seat, face, reason }: EventOf<'dumped'>,
  names: string[],
  needed: number[],
  lids: number,
): string {
  const why: Record<DumpReason, string> = {
    taken: lids > 1 ? `both ${face}s are taken` : `the ${face} is taken`,
    'out-of-order': `the lid needs a ${needed[0]} next`,
    beaten: 'a higher die fits',
    'too-slow': 'too slow',
    caught: 'caught waiting',
    'wrong-dump': 'a wrong DUMP',
  };
  return `${names[seat]}'s ${face} is dumped: ${why[reason]}.`;
}

/** Why the winners won. */
export function whyWon(view: DiceState, names: string[]): string {
  const winners = view.winners ?? [];
  const who = listOfNames(winners.map((seat) => names[seat]));
  if (view.round) return `${who} ended with the most dice.`;
  if (!view.wonByLid) return `${who} is the last with any dice.`;
  const since = view.volleys > 0 ? 'The last dice all ran out together' : 'Nobody made a set';
  const count = placedBy(view, winners[0]);
  const has = winners.length > 1 ? `have ${count} each` : `has ${count}`;
  return `${since}, so the most dice on the lid wins: ${who} ${has}.`;
}

export function over(view: DiceState, names: string[]): string {
  const winners = view.winners ?? [];
  const who = listOfNames(winners.map((seat) => names[seat]));
  const why = view.round
    ? 'with the most dice'
    : view.wonByLid
      ? 'with the most dice on the lid'
      : 'as the last with dice';
  return winners.length > 1 ? `${who} share the win, ${why}.` : `${who} wins, ${why}.`;
}
