/** Puts into words what happened to a die: briefly for a shared screen, and in full for its owner. */

import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { formatNumber, sentences } from '../../../i18n/format';
import { translate } from '../../../i18n/translate';
import type { Rethrow } from '../../../physics/types';
import { inSentence } from '../../../presentation/names';
import { HANDS } from '../options';
import type { VolleyCue } from '../protocol';
import type { DiceState, EventOf } from '../rules/types';
import type { Mistake, Note, SeatHud, Tone } from './hud-state';
import { milliseconds } from './words';

export interface NoteText {
  short: string;
  full: string;
  tone: Tone;
}

const MISTAKES: Record<Mistake, [short: MessageDescriptor, full: MessageDescriptor]> = {
  'before-signal': [msg`Too early!`, msg`Too early! Wait for GO.`],
  'before-landing': [msg`Too early!`, msg`Too early! Wait until your die has landed and its ring lights.`],
  locked: [
    msg({ comment: "After a fumble, the player's buttons don't work for a moment", message: `Locked!` }),
    msg`Still locked! Each press starts the lock again, so wait a moment.`,
  ],
  'slot-free': [
    msg({ comment: 'The player pressed the wrong one of DUMP and DASH', message: `Wrong one!` }),
    msg`Wrong one! That number is free, so DASH it.`,
  ],
  'slot-taken': [
    msg({ comment: 'The player pressed the wrong one of DUMP and DASH', message: `Wrong one!` }),
    msg`Wrong one! That number is taken, so DUMP it.`,
  ],
  'other-slot': [msg`Wrong slot!`, msg`Wrong slot! Go by the number on top of your die.`],
  'not-in-tie': [msg`Not your race!`, msg`Not your race! Only those who tie for the best number DASH.`],
};

const RETHROWS: Record<Rethrow['reason'], MessageDescriptor> = {
  cocked: msg`Your die is not lying flat, so it is thrown again at no cost.`,
  lost: msg`Your die left the lid, so it is thrown again at no cost.`,
  restless: msg`Your die won't settle, so it is thrown again at no cost.`,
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
  ms === undefined ? text : `${text} · ${milliseconds(ms)}`;

/** A margin that is not a dead heat never shows as nought. */
const marginOf = (ms: number): number => Math.max(1, Math.round(ms));

export function describePhotoFinish(winner: string, byMs: number): string {
  const name = inSentence(winner);
  return byMs === 0
    ? t({
        comment: 'Under the headline Photo finish: who won a race for a slot',
        message: `${name} by the toss of a coin, in a dead heat`,
      })
    : t({
        comment: 'Under the headline Photo finish: who won a race for a slot, and by how much',
        message: `${name} by ${{ ms: marginOf(byMs) }} ms`,
      });
}

function describeBeaten(name: string, face: number, behindMs: number | undefined): string {
  if (behindMs === undefined) return t`${name} got the ${face} first.`;
  return behindMs === 0
    ? t`${name} got the ${face} first, by the toss of a coin, in a dead heat.`
    : t`${name} got the ${face} first, by ${{ ms: marginOf(behindMs) }} ms.`;
}

export function describeOffence({ face, ms, fumbled }: EventOf<'fined'>, offender: string): string {
  const name = inSentence(offender);
  if (fumbled) return t`${name} fumbled, and never placed a ${face} that fitted.`;
  return ms === undefined
    ? t`${name} held back a ${face}.`
    : t`${name} held a ${face} for ${{ seconds: formatNumber(ms / 1000, 1) }} s.`;
}

function describeOwnOffence({ face, ms, fumbled }: EventOf<'fined'>): string {
  if (fumbled) return t`Caught waiting: you fumbled, and never placed a ${face} that fitted.`;
  return ms === undefined
    ? t`Caught waiting: you held back a ${face}.`
    : t`Caught waiting: you held a ${face} for ${{ seconds: formatNumber(ms / 1000, 1) }} s.`;
}

export function describeFine({ colours }: EventOf<'fined'>): string {
  const count = colours.length;
  return count === 0
    ? t({
        comment: 'The player who was caught waiting has no dice left to pay a fine with',
        message: `It was the last die.`,
      })
    : plural(count, { one: 'That costs # more die.', other: 'That costs # more dice.' });
}

function describeDump({ face, cause, ms, locked }: Note & { type: 'dumped' }, names: string[]): NoteText {
  const afterFumble = locked && ms === undefined && t`Your fumble had locked you.`;
  const bad = (short: string, full: string): NoteText => ({
    short,
    full: sentences(full, afterFumble),
    tone: 'bad',
  });
  const dumped = t({ comment: 'Short verdict: the die went into the dumpster', message: `Dumped` });
  const name = cause && 'by' in cause ? inSentence(names[cause.by]) : '';
  switch (cause?.kind) {
    case undefined:
      return bad(dumped, t`Your ${face} is dumped.`);
    case 'taken':
      return ms === undefined
        ? bad(
            t({ comment: "Short verdict: the die's slot was full already", message: `Taken` }),
            t`The ${face} is already on the lid, so yours is dumped.`,
          )
        : { short: timed(dumped, ms), full: timed(t`Good DUMP: the ${face} was taken`, ms), tone: 'plain' };
    case 'wrong-dump':
      return bad(t`Wrong DUMP!`, t`Wrong DUMP! The ${face} was free, and now your die is gone.`);
    case 'beaten':
      return bad(
        t({ comment: 'Short verdict: a rival reached the slot first', message: `Beaten to it` }),
        describeBeaten(name, face, cause.behindMs),
      );
    case 'outranked': {
      const higherFace = cause.face;
      return bad(
        t({ comment: 'Short verdict: a higher die won', message: `Lost to a ${higherFace}` }),
        t`A ${higherFace} fitted, and it beats your ${face}.`,
      );
    }
    case 'set':
      return bad(
        t({ comment: 'Short verdict: the volley ended before the die was played', message: `Cut off` }),
        t`${name} filled the lid, which ends the volley.`,
      );
    case 'lid':
      return cause.fitted
        ? bad(
            t({
              comment: 'Short verdict for the victim: the lid closed before their winning die got in',
              message: `Shut out!`,
            }),
            t`Shut out! ${name} brought the lid down before you placed your ${face}.`,
          )
        : bad(
            t({ comment: 'Short verdict: the lid closed before the die was played', message: `Lid fell` }),
            t`${name} brought the lid down. The ${face}'s slot was full anyway.`,
          );
    case 'time':
      return bad(
        t`Out of time`,
        cause.fitted
          ? t`Time ran out, and your ${face} would have fitted.`
          : t`Time ran out. Your ${face} needed a DUMP.`,
      );
  }
}

export function describeNote(note: Note, names: string[]): NoteText {
  switch (note.type) {
    case 'placed':
      return {
        short: timed(t({ comment: 'Short verdict: where the die went', message: `On the lid` }), note.ms),
        full: timed(t`Your ${{ face: note.face }} is on the lid`, note.ms),
        tone: 'good',
      };
    case 'dumped':
      return describeDump(note, names);
    case 'set': {
      const count = note.dice;
      return {
        short: t({
          comment: 'Short verdict: the player filled the lid, and won this many dice',
          message: `Set! +${count}`,
        }),
        full: plural(count, { one: 'Full set! You take # die.', other: 'Full set! You take all # dice.' }),
        tone: 'good',
      };
    }
    case 'fined': {
      const count = note.colours.length;
      return {
        short:
          count > 0
            ? t({
                comment: 'Short verdict: caught waiting, and fined this many dice',
                message: `Caught! −${count}`,
              })
            : t({ comment: 'Short verdict: caught waiting', message: `Caught!` }),
        full: sentences(describeOwnOffence(note), describeFine(note)),
        tone: 'bad',
      };
    }
    case 'spilled':
      return {
        short: t({
          comment: 'Short verdict: a wrong press made the player drop an extra die',
          message: `Spill! −1`,
        }),
        full: t`Spill! A wrong press costs an extra die.`,
        tone: 'bad',
      };
    case 'shut-out':
      return {
        short: t({
          comment: "Banner for everyone: a player closed the lid on a rival's winning die",
          message: `Shut-out!`,
        }),
        full: t`You shut ${{ name: inSentence(names[note.victim]) }} out!`,
        tone: 'good',
      };
    case 'fumble': {
      const [short, full] = MISTAKES[note.mistake];
      return { short: translate(short), full: translate(full), tone: 'bad' };
    }
    case 'misread':
      return {
        short: t`Wrong one!`,
        full: t`Wrong one! Your slot was lit at the throw, so that was a DASH.`,
        tone: 'bad',
      };
    case 'rethrown':
      return {
        short:
          note.reason === 'lost'
            ? t({ comment: 'Short verdict: the die rolled off, and is thrown again', message: `Off the lid` })
            : t({ comment: 'Short verdict: the die is leaning, and is thrown again', message: `Not flat` }),
        full: translate(RETHROWS[note.reason]),
        tone: 'plain',
      };
    case 'not-carried':
      return {
        short: translate(HANDS.label),
        full: t`Hands only: drag your die to its slot, or to the dumpster.`,
        tone: 'plain',
      };
  }
}

/** All that there is to say of a seat's last die. */
export function notesOf({ note, extra }: SeatHud, names: string[]): NoteText[] {
  return [extra, note].flatMap((each) => (each ? describeNote(each, names) : []));
}
