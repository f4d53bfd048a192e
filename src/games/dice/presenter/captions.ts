/** The words for what happens to dice. */

import type { Rethrow } from '../../../physics/types';
import { countOf, listOfNames } from '../../../presentation/names';
import type { FumbleReason } from '../protocol';
import type { DumpReason, EventOf } from '../rules/types';
import type { Note, Tone } from './hud-state';

export const RETHROWN: Record<Rethrow['reason'], string> = {
  cocked: 'That die is not lying flat. It is thrown again, at no cost.',
  lost: 'That die left the lid. It is thrown again, at no cost.',
  restless: "That die won't settle. It is thrown again, at no cost.",
};

const DUMP_NOTES: Record<DumpReason, string> = {
  taken: 'Dumped',
  'out-of-order': 'Dumped',
  beaten: 'Beaten',
  'too-slow': 'Too slow',
  caught: 'Caught!',
};

const FUMBLE_NOTES: Record<FumbleReason, string> = {
  early: 'Too early!',
  wrong: 'Wrong one!',
  locked: 'Locked!',
};

function timed(label: string, ms: number | undefined): string {
  return ms === undefined ? label : `${label} · ${Math.round(ms)} ms`;
}

export function describeNote(note: Note): { text: string; tone: Tone } {
  switch (note.kind) {
    case 'placed':
      return { text: timed('On the lid', note.ms), tone: 'good' };
    case 'dumped':
      return { text: timed(DUMP_NOTES[note.reason], note.ms), tone: note.ms === undefined ? 'bad' : 'plain' };
    case 'set':
      return { text: `Set! +${note.dice}`, tone: 'good' };
    case 'fined':
      return { text: `Caught! −${note.dice}`, tone: 'bad' };
    case 'fumble':
      return { text: FUMBLE_NOTES[note.reason], tone: 'bad' };
  }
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
  };
  return `${names[seat]}'s ${face} is dumped: ${why[reason]}.`;
}

export function fined({ seat, face, colours, ms }: EventOf<'fined'>, names: string[]): string {
  const held = ms === undefined ? `held back a ${face}` : `held a ${face} for ${(ms / 1000).toFixed(1)} s`;
  return `${names[seat]} ${held}, and loses ${countOf(colours.length, 'more die', 'more dice')}.`;
}

export function over({ winners, byLid }: EventOf<'over'>, names: string[]): string {
  const who = listOfNames(winners.map((seat) => names[seat]));
  const why = byLid ? 'with the most dice on the lid' : 'as the last with dice';
  return winners.length > 1 ? `${who} share the win, ${why}.` : `${who} wins, ${why}.`;
}
