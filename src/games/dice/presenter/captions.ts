/** The words for what happens to dice. */

import type { Rethrow } from '../../../physics/types';
import { countOf, listOfNames } from '../../../presentation/names';
import type { DiceEvent, DumpReason } from '../rules/types';

type Of<Type extends DiceEvent['type']> = Extract<DiceEvent, { type: Type }>;

export const RETHROWN: Record<Rethrow['reason'], string> = {
  cocked: 'That die is cocked. It goes again, at no cost.',
  lost: 'That die left the lid. It goes again, at no cost.',
  restless: "That die won't settle. It goes again, at no cost.",
};

export const DUMP_NOTES: Record<DumpReason, string> = {
  taken: 'Dumped',
  'out-of-order': 'Dumped',
  beaten: 'Beaten',
  'too-slow': 'Too slow',
  caught: 'Caught!',
};

export function rolledOff({ dice, leaders }: Of<'rolled-off'>, names: string[]): string {
  const best = Math.max(...dice.map((die) => die.face));
  const who = listOfNames(leaders.map((seat) => names[seat]));
  return leaders.length === 1
    ? `${who} is highest with a ${best}, and starts.`
    : `${who} tie on ${best}, and throw again.`;
}

export function placed({ seat, face }: Of<'placed'>, names: string[]): string {
  return `${names[seat]} puts a ${face} on the lid.`;
}

export function dumped(
  { seat, face, reason }: Of<'dumped'>,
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
  };
  return `${names[seat]}'s ${face} is dumped: ${why[reason]}.`;
}

export function fined({ seat, face, colours }: Of<'fined'>, names: string[], ms: number | undefined): string {
  const held = ms === undefined ? `held back a ${face}` : `held a ${face} for ${(ms / 1000).toFixed(1)} s`;
  return `${names[seat]} ${held}, and loses ${countOf(colours.length, 'more die', 'more dice')}.`;
}

export function over({ winners, byLid }: Of<'over'>, names: string[]): string {
  const who = listOfNames(winners.map((seat) => names[seat]));
  const why = byLid ? 'with the most dice on the lid' : 'as the last with dice';
  return winners.length > 1 ? `${who} share the win, ${why}.` : `${who} wins, ${why}.`;
}
