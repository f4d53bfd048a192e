import { t } from '@lingui/core/macro';
import { translate } from '../i18n/translate';
import { readDerivedName } from '../match/derived-names';
import { isStandInName } from '../match/seat';
import { asSeen } from '../match/visible-name';

const MAX_LENGTH = 16;
const graphemes = new Intl.Segmenter();

/** Cut to length between whole characters, however many code points each has. */
export function shortName(name: string, maxLength = MAX_LENGTH): string {
  const kept: string[] = [];
  // Control characters and direction overrides in a name would affect the text after it.
  for (const { segment } of graphemes.segment(
    name.slice(0, 400).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ''),
  )) {
    if (kept.push(segment) > maxLength) return `${kept.slice(0, maxLength - 1).join('')}…`;
  }
  return kept.join('');
}

/** A name as it is shown: short, and in the reader's language if it only stands in for a name, as a colour does. */
export function shownName(name: string, maxLength = MAX_LENGTH): string {
  const derived = readDerivedName(name);
  if (derived) {
    const person = shownName(derived.person, maxLength);
    const text =
      derived.kind === 'bot'
        ? t({
            comment: 'The name of a bot that took over a seat. Only 16 letters show.',
            message: `Bot for ${person}`,
          })
        : t({
            comment: 'The name of a screen whose player moved to a phone. Only 16 letters show.',
            message: `${person}'s screen`,
          });
    return shortName(text + derived.number, maxLength);
  }
  const word = name.replace(/ \d+$/, '');
  return shortName(isStandInName(word) ? translate(word) + name.slice(word.length) : name, maxLength);
}

/** A name to put in a sentence: short, and isolated so that a right-to-left one doesn't reverse the rest. */
export function inSentence(name: string): string {
  return `\u2068${shownName(name)}\u2069`;
}

/**
 * Numbers the names that would read the same in a sentence: "Sam", "Sam 2". A long name is cut to leave room
 * for its number.
 */
export function distinctNames(names: readonly string[]): string[] {
  const asRead = (name: string): string => asSeen(shortName(name.trim()));
  const given = new Set(names.map(asRead));
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (
      let nth = 2;
      taken.has(asRead(distinct)) || (distinct !== name && given.has(asRead(distinct)));
      nth++
    )
      distinct = `${shortName(name.trim(), MAX_LENGTH - ` ${nth}`.length)} ${nth}`;
    taken.add(asRead(distinct));
    return distinct;
  });
}

export function withDistinctNames<Named extends { name: string }>(all: readonly Named[]): Named[] {
  const names = distinctNames(all.map(({ name }) => name));
  return all.map((each, index) => ({ ...each, name: names[index] }));
}
