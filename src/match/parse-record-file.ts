/** Turns a file's bytes into a JSON value, or says in plain words why it can't. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type RecordError, recordError } from './replay';

/** Far past what any record needs. Parsing costs about 100 bytes for each list or object. */
const MAX_DEPTH = 10_000;
const MAX_CONTAINERS = 1_500_000;

/** UTF-8, unless a byte-order mark says UTF-16. */
export const decodeText: (bytes: Uint8Array) => string = legacyHookDecode;

/** Bytes that can't be decoded become U+FFFD, and UTF-16 with no mark is full of zeros. */
export const GARBLED = /[\0\ufffd]/;

/** Counts brackets outside strings, which needs no memory, to refuse what would take gigabytes to parse. */
function tooComplex(text: string): RecordError | null {
  let [depth, containers, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') depth--;
    else if (char === '[' || char === '{') {
      if (++depth > MAX_DEPTH)
        return recordError('not-a-record', 'The file is nested too deeply to be a record.');
      if (++containers > MAX_CONTAINERS)
        return recordError('not-a-record', 'The file has too many lists and objects to be a record.');
    }
  }
  return null;
}

export function parseRecordText(whole: string): { ok: true; value: unknown } | RecordError {
  const text = whole.trim();
  if (text === '') return recordError('empty', 'The file is empty.');
  try {
    return tooComplex(text) ?? { ok: true, value: JSON.parse(text) };
  } catch {
    return text.startsWith('{')
      ? recordError('damaged', 'The file is damaged or cut short: it is not valid JSON.')
      : recordError('not-a-record', 'This is not a Dumpster Dice record: it is not valid JSON.');
  }
}

export function parseRecordFile(bytes: Uint8Array): { ok: true; value: unknown } | RecordError {
  const text = decodeText(bytes);
  if (!GARBLED.test(text)) return parseRecordText(text);
  return recordError(
    'encoding',
    'The file is not UTF-8 text: it is damaged, or in another encoding such as Windows-1252. Save it as UTF-8, or export the match again.',
  );
}
