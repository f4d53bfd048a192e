/** Turns a file's bytes into a JSON value, or says in plain words why it can't. */
import { type RecordError, recordError } from './replay';

/** Far past what any record needs. Parsing costs about 100 bytes for each list or object. */
const MAX_DEPTH = 10_000;
const MAX_CONTAINERS = 1_500_000;

/** JSON starts with an ASCII character, so a zero byte reveals UTF-16 even without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Older Windows editors save accented names this way.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Counts brackets outside strings, which needs no memory, to refuse what would take gigabytes to parse. */
function tooComplex(text: string): RecordError | null {
  let [depth, containers, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') depth--;
    else if (char === '[' || char === '{') {
      if (++depth > MAX_DEPTH) return recordError('The file is nested too deeply to be a record.');
      if (++containers > MAX_CONTAINERS)
        return recordError('The file has too many lists and objects to be a record.');
    }
  }
  return null;
}

/** Each browser words its error differently, and some quote the file. Only the place is taken from it. */
function lineOf({ message }: Error, text: string): number | undefined {
  const [, position, line] =
    /(?:in|after) JSON at position (\d+)|at line (\d+) column \d+ of the JSON data$/.exec(message) ?? [];
  if (position === undefined) return line === undefined ? undefined : Number(line);
  let lines = 1;
  for (let index = 0; index < Math.min(Number(position), text.length); index++)
    if (text[index] === '\n') lines++;
  return lines;
}

export function parseRecordText(whole: string): { ok: true; value: unknown } | RecordError {
  const text = whole.trim();
  if (text === '') return recordError('The file is empty.');
  try {
    return tooComplex(text) ?? { ok: true, value: JSON.parse(text) };
  } catch (error) {
    if (!text.startsWith('{'))
      return recordError('This is not a Dumpster Dice record: it is not valid JSON.');
    const line = lineOf(error as Error, text);
    const blankLines = whole.slice(0, whole.indexOf('{')).replace(/[^\n]/g, '').length;
    const place = line === undefined ? '' : ` at line ${line + blankLines}`;
    return recordError(`The file is damaged or cut short: it is not valid JSON${place}.`);
  }
}
