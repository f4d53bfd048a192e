import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { sentences } from '../../i18n/format';
import { translate } from '../../i18n/translate';
import { describeRecordError, type RecordError, type RecordFault } from '../../match/replay';
import type { Unreadable } from '../../storage/saved-match';

const FAULTS: Record<RecordFault, MessageDescriptor> = {
  unreadable: msg`The file can't be read. Choose it again.`,
  empty: msg`The file is empty. Export the match again.`,
  'too-large': msg`The file is larger than the limit of 16 MiB.`,
  encoding: msg`The file is not UTF-8 text. Save it as UTF-8, or export the match again.`,
  'not-a-record': msg`This is not a Dumpster Dice record. Choose a file that "Export the record" saved.`,
  damaged: msg`It is damaged or cut short. Export the match again.`,
  newer: msg`It is from a newer version of the game. Update this one, and try again.`,
  invalid: msg`Its game, seats or options are not valid. Export the match again, and don't edit the file.`,
};

export function describeFault(error: RecordError): string {
  const { fault, move } = error;
  // The detail names the record's fields and rules, and is in English only, like the record's docs.
  if (fault === 'invalid' && i18n.locale === 'en') return describeRecordError(error);
  if (move === null) return translate(FAULTS[fault]);
  return t`Move ${move} is damaged, or breaks the rules. Export the match again, and don't edit the file.`;
}

export function describeUnreadable({ why }: Unreadable): string {
  return why === 'kept'
    ? t`Settings, players or progress that are damaged, or from a newer version.`
    : sentences(t`A saved match that can't be read.`, describeFault(why));
}
