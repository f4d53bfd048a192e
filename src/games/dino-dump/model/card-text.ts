/** A player's words for cards, plays and the pile. */

import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, select, selectOrdinal, t } from '@lingui/core/macro';
import { sentences } from '../../../i18n/format';
import { translate } from '../../../i18n/translate';
import { type Card, isPower, numberOf, type Power, sorted, suitOf } from '../rules/cards';
import { ANY_NUMBER, isRun } from '../rules/plays';
import type { Direction, NumberRange } from '../rules/types';
import type { DinoTypes } from '../types';

const POWERS: Record<Power, { name: MessageDescriptor; effect: MessageDescriptor }> = {
  'back-to-1': {
    name: msg({
      comment:
        "A power card's name. It goes unchanged into sentences, and on a phone's small card, where a word of over 10 letters needs a soft hyphen.",
      message: 'Back to 1',
    }),
    effect: msg({ comment: 'What the card Back to 1 does.', message: 'Any number can follow.' }),
  },
  'cant-see-me': {
    name: msg({
      comment:
        "A power card's name. It goes unchanged into sentences, and on a phone's small card, where a word of over 10 letters needs a soft hyphen.",
      message: "Can't See Me",
    }),
    effect: msg({
      comment: "What the card Can't See Me does.",
      message: 'See-through: the next player plays on the card below it.',
    }),
  },
  '4-or-under': {
    name: msg({
      comment:
        "A power card's name. It goes unchanged into sentences, and on a phone's small card, where a word of over 10 letters needs a soft hyphen.",
      message: '4 or Under',
    }),
    effect: msg({ comment: 'What the card 4 or Under does.', message: 'The next number must be 4 or less.' }),
  },
  'switch-direction': {
    name: msg({
      comment:
        "A power card's name. It goes unchanged into sentences, and on a phone's small card, where a word of over 10 letters needs a soft hyphen.",
      message: 'Switch Direction',
    }),
    effect: msg({
      comment: 'What the card Switch Direction does.',
      message: 'Reverses the order of play. With two players left, you go again. It is see-through too.',
    }),
  },
  'burn-deck': {
    name: msg({
      comment:
        "A power card's name. It goes unchanged into sentences, and on a phone's small card, where a word of over 10 letters needs a soft hyphen.",
      message: 'Burn Deck',
    }),
    effect: msg({ comment: 'What the card Burn Deck does.', message: 'The pile burns, and you go again.' }),
  },
};

export function describePower(power: Power): string {
  return translate(POWERS[power].effect);
}

/** As a label. In a sentence, use `describePlay`. */
export function cardName(card: Card): string {
  if (isPower(card)) return translate(POWERS[card].name);
  const [suit, number] = [String(suitOf(card)), String(numberOf(card))];
  return t({
    comment: 'The name of a card, on its own or in a list. "other" is yellow.',
    message: select(suit, {
      red: `red ${number}`,
      green: `green ${number}`,
      blue: `blue ${number}`,
      other: `yellow ${number}`,
    }),
  });
}

/** Use it only as a verb's direct object, so that one form serves every sentence in a language with cases. */
export function describePlay(cards: readonly Card[]): string {
  const [first] = cards;
  if (isPower(first))
    return t({
      comment:
        "A power card's name inside a sentence. Put quotation marks round it if it would not stand out.",
      message: `${{ powerCard: cardName(first) }}`,
    });
  const [suit, number, count] = [String(suitOf(first)), String(numberOf(first)), cards.length];
  if (count === 1)
    return t({
      comment:
        "One card. It is always the direct object of play, flip, swap or draw, as in 'Ann plays …'. 'other' is yellow.",
      message: select(suit, {
        red: `a red ${number}`,
        green: `a green ${number}`,
        blue: `a blue ${number}`,
        other: `a yellow ${number}`,
      }),
    });
  if (isRun(cards)) {
    const numbers = sorted(cards).map(numberOf).join('-');
    return t({
      comment:
        "A run of cards, such as 3-4-5. It is always the direct object of play, flip, swap or draw, as in 'Ann plays …'. 'other' is yellow.",
      message: select(suit, {
        red: `red ${numbers}`,
        green: `green ${numbers}`,
        blue: `blue ${numbers}`,
        other: `yellow ${numbers}`,
      }),
    });
  }
  return t({
    comment:
      "From 2 to 8 cards that all show {number}. It is always the direct object of play, flip, swap or draw, as in 'Ann plays …'. One form such as '# × {number}' may serve for all.",
    message: plural(count, {
      2: `two ${number}s`,
      3: `three ${number}s`,
      4: `four ${number}s`,
      5: `five ${number}s`,
      6: `six ${number}s`,
      7: `seven ${number}s`,
      other: `eight ${number}s`,
    }),
  });
}

export function playLabel(cards: readonly Card[]): string {
  return t({
    comment: "A button. {cards} is like 'a red 7' or 'two 7s', or a power card's name.",
    message: `Play ${{ cards: describePlay(cards) }}`,
  });
}

export function pickUpLabel(count: number): string {
  return t({
    comment: 'A button: take the whole pile into your hand.',
    message: plural(count, { one: `Pick up # card`, other: `Pick up # cards` }),
  });
}

export function rangeKind({ min, max }: NumberRange): 'under' | 'any' | 'exactly' | 'higher' {
  if (max < ANY_NUMBER.max) return 'under';
  if (min === ANY_NUMBER.min) return 'any';
  return min === max ? 'exactly' : 'higher';
}

/** As a label. */
export function rangeName(range: NumberRange): string {
  const { min, max } = range;
  switch (rangeKind(range)) {
    case 'under':
      return t({
        comment: 'A short tag under the pile: what may be played on it.',
        message: `${max} or under`,
      });
    case 'any':
      return t({ comment: 'A short tag under the pile: what may be played on it.', message: `any card` });
    case 'exactly':
      return t({ comment: 'A short tag under the pile: what may be played on it.', message: `an 8` });
    case 'higher':
      return t({
        comment: 'A short tag under the pile: what may be played on it.',
        message: `${min} or higher`,
      });
  }
}

export function pileAsks(range: NumberRange): string {
  const { min, max } = range;
  switch (rangeKind(range)) {
    case 'under':
      return t`The pile asks for ${max} or under.`;
    case 'any':
      return t`The pile asks for any card.`;
    case 'exactly':
      return t`The pile asks for an 8.`;
    case 'higher':
      return t`The pile asks for ${min} or higher.`;
  }
}

export function describeDirection(direction: Direction): string {
  return direction === 1 ? t`Clockwise` : t`Anticlockwise`;
}

export function describeOut(place: number): string {
  return t({
    comment: 'They were the 1st, 2nd… to get rid of all their cards. Keep it short.',
    message: `Out ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })}`,
  });
}

/** The other refusals come only from a faulty client or a record file. */
export function refusalText(refusal: DinoTypes['refusal']): string {
  switch (refusal.code) {
    case 'power-alone':
      return t`A power card is played alone.`;
    case 'mixed':
      return refusal.runs
        ? t`Cards played together must have the same number, or be a run of three or more in one colour.`
        : t`Cards played together must have the same number.`;
    case 'too-low':
      return sentences(
        t({ comment: "A card's number.", message: `${{ number: refusal.number }} is too low.` }),
        pileAsks(refusal.range),
      );
    case 'too-high':
      return sentences(
        t({ comment: "A card's number.", message: `${{ number: refusal.number }} is too high.` }),
        pileAsks(refusal.range),
      );
    case 'must-play':
      return t`You have a card that fits, so you must play.`;
    case 'not-your-turn':
      return t`It is not your turn.`;
    case 'bot-has-seat':
      return t`A bot is playing for you.`;
    default:
      return t`That can't be done now.`;
  }
}
