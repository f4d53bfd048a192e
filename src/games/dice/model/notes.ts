/** Puts into words what happened to a die: briefly for a shared screen, and in full for its owner. */

import { countOf } from '../../../presentation/names';
import type { VolleyCue } from '../protocol';
import type { DiceState, EventOf } from '../rules/types';
import { rethrown } from './captions';
import type { Mistake, Note, SeatHud, Tone } from './hud-state';

export interface NoteText {
  short: string;
  full: string;
  tone: Tone;
}

const MISTAKES: Record<Mistake, [short: string, full: string]> = {
  'before-signal': ['Too early!', 'Too early! Wait for GO.'],
  'before-landing': ['Too early!', 'Too early! Wait until your die has landed and its ring lights.'],
  locked: ['Locked!', 'Still locked! Each press starts the lock again, so wait a moment.'],
  'slot-free': ['Wrong one!', 'Wrong one! That number is free, so DASH it.'],
  'slot-taken': ['Wrong one!', 'Wrong one! That number is taken, so DUMP it.'],
  'other-slot': ['Wrong slot!', 'Wrong slot! Go by the number on top of your die.'],
  'not-in-tie': ['Not your race!', 'Not your race! Only those who tie for the best number DASH.'],
};

export function mistakeOf(
  view: DiceState,
  inScramble: boolean,
  { seat, reason, action }: VolleyCue & { type: 'fumble' },
): Mistake {
  if (reason === 'early') return inScramble ? 'before-landing' : 'before-signal';
  if (reason === 'locked') return 'locked';
  if (!view.held[seat]) return 'not-in-tie';
  if (view.volley?.slotTaken.includes(seat)) return 'slot-taken';
  return action === 'dump' ? 'slot-free' : 'other-slot';
}

const timed = (text: string, ms: number | undefined): string =>
  ms === undefined ? text : `${text} · ${Math.round(ms)} ms`;

export function describeMargin(ms: number): string {
  return ms === 0 ? 'by the toss of a coin, in a dead heat' : `by ${Math.max(1, Math.round(ms))} ms`;
}

/** What the seat did, as in "held a 4 for 0.9 s". */
export function describeOffence({ face, ms, fumbled }: EventOf<'fined'>): string {
  if (fumbled) return `fumbled, and never placed a ${face} that fitted`;
  return ms === undefined ? `held back a ${face}` : `held a ${face} for ${(ms / 1000).toFixed(1)} s`;
}

export function describeFine({ colours }: EventOf<'fined'>): string {
  return colours.length === 0
    ? 'It was the last die.'
    : `That costs ${countOf(colours.length, 'more die', 'more dice')}.`;
}

function describeDump({ face, cause, ms, locked }: Note & { type: 'dumped' }, names: string[]): NoteText {
  const afterFumble = locked && ms === undefined ? ' Your fumble had locked you.' : '';
  const bad = (short: string, full: string): NoteText => ({ short, full: full + afterFumble, tone: 'bad' });
  switch (cause?.kind) {
    case undefined:
      return bad('Dumped', `Your ${face} is dumped.`);
    case 'taken':
      return ms === undefined
        ? bad('Taken', `The ${face} is already on the lid, so yours is dumped.`)
        : { short: timed('Dumped', ms), full: timed(`Good DUMP: the ${face} was taken`, ms), tone: 'plain' };
    case 'wrong-dump':
      return bad('Wrong DUMP!', `Wrong DUMP! The ${face} was free, and now your die is gone.`);
    case 'beaten': {
      const margin = cause.behindMs === undefined ? '' : `, ${describeMargin(cause.behindMs)}`;
      return bad('Beaten to it', `${names[cause.by]} got the ${face} first${margin}.`);
    }
    case 'outranked':
      return bad(`Lost to a ${cause.face}`, `A ${cause.face} fitted, and it beats your ${face}.`);
    case 'set':
      return bad('Cut off', `${names[cause.by]} filled the lid, which ends the volley.`);
    case 'lid':
      return cause.fitted
        ? bad(
            'Shut out!',
            `Shut out! ${names[cause.by]} brought the lid down before you placed your ${face}.`,
          )
        : bad('Lid fell', `${names[cause.by]} brought the lid down. The ${face}'s slot was full anyway.`);
    case 'time':
      return bad(
        'Out of time',
        cause.fitted
          ? `Time ran out, and your ${face} would have fitted.`
          : `Time ran out. Your ${face} needed a DUMP.`,
      );
  }
}

export function describeNote(note: Note, names: string[]): NoteText {
  switch (note.type) {
    case 'placed':
      return {
        short: timed('On the lid', note.ms),
        full: timed(`Your ${note.face} is on the lid`, note.ms),
        tone: 'good',
      };
    case 'dumped':
      return describeDump(note, names);
    case 'set':
      return { short: `Set! +${note.dice}`, full: `Full set! You take all ${note.dice} dice.`, tone: 'good' };
    case 'fined':
      return {
        short: note.colours.length > 0 ? `Caught! −${note.colours.length}` : 'Caught!',
        full: `Caught waiting: you ${describeOffence(note)}. ${describeFine(note)}`,
        tone: 'bad',
      };
    case 'spilled':
      return { short: 'Spill! −1', full: 'Spill! A wrong press costs an extra die.', tone: 'bad' };
    case 'shut-out':
      return { short: 'Shut-out!', full: `You shut ${names[note.victim]} out!`, tone: 'good' };
    case 'fumble':
      return { short: MISTAKES[note.mistake][0], full: MISTAKES[note.mistake][1], tone: 'bad' };
    case 'misread':
      return {
        short: 'Wrong one!',
        full: 'Wrong one! Your slot was lit at the throw, so that was a DASH.',
        tone: 'bad',
      };
    case 'rethrown':
      return {
        short: note.reason === 'lost' ? 'Off the lid' : 'Not flat',
        full: rethrown('Your', note.reason),
        tone: 'plain',
      };
    case 'not-carried':
      return {
        short: 'Hands only',
        full: 'Hands only: drag your die to its slot, or to the dumpster.',
        tone: 'plain',
      };
  }
}

/** All that there is to say of a seat's last die. */
export function notesOf({ note, extra }: SeatHud, names: string[]): NoteText[] {
  return [extra, note].flatMap((each) => (each ? describeNote(each, names) : []));
}
