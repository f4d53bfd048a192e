/** The command was called wrongly. It exits with code 2. */
export class UsageError extends Error {}

/** Names and file contents may hold control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function printLines(lines: string[]): void {
  process.stdout.write(`${lines.map(printable).join('\n')}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Shows progress on standard error, if that is a terminal, and wipes it at the end. */
export function progress(total: number, unit: string): (done: number) => void {
  let shownAt = Date.now();
  return (done) => {
    if (!process.stderr.isTTY) return;
    if (done >= total) process.stderr.write('\r\x1b[K');
    else if (Date.now() - shownAt > 200) {
      shownAt = Date.now();
      process.stderr.write(`\r${done} of ${total} ${unit}`);
    }
  };
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file is in the way',
  ENOSPC: 'the disk is full',
};

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return SYSTEM_ERRORS[code ?? ''] ?? message;
}
