import type { MatchRecord } from '../match/record';

const KEEP_URL_MS = 60_000;

export function download(name: string, content: Blob | string): void {
  const blob = typeof content === 'string' ? new Blob([content], { type: 'application/json' }) : content;
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function exportRecord(record: MatchRecord): void {
  download(`dumpster-dice-${record.game}.json`, `${JSON.stringify(record)}\n`);
}
