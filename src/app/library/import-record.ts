import { GAMES } from '../../games/definitions';
import { readRecord, tooLarge } from '../../match/read-record';
import { describeRecordError, recordError } from '../../match/replay';
import { shortName } from '../../presentation/names';
import { navigate } from '../navigation';
import { matches } from '../services';

/** Saves the record in a file and opens its replay. If the file is refused, returns the message to show. */
export async function importRecord(file: File): Promise<string | undefined> {
  const result =
    tooLarge(file.size) ??
    (await file.arrayBuffer().then(
      (bytes) => readRecord(GAMES, new Uint8Array(bytes)),
      () => recordError("The file can't be read."),
    ));
  if (!result.ok) return `${shortName(file.name, 40)} was not imported. ${describeRecordError(result)}`;
  navigate({ screen: 'replay', key: await matches.add(result.record, true) });
  return undefined;
}
