import { t } from '@lingui/core/macro';
import type { MatchRecord } from '../match/record';
import { notify } from './Notices';

const KEEP_URL_MS = 60_000;

/** A chat app's browser may drop a download without a word, and no page can tell. */
function offerShareSheet(file: File): void {
  const files = [file];
  if (!navigator.canShare?.({ files })) return;
  function share(): void {
    // Sharing is refused when the player closes the sheet, which needs no message.
    navigator.share({ files }).then(
      () => notify('download', null),
      () => undefined,
    );
  }
  notify('download', {
    text: t`If ${{ file: file.name }} is not in your downloads, share it instead.`,
    actions: [{ label: t`Share`, run: share }],
  });
}

export function download(name: string, content: Blob | string): void {
  const file = new File([content], name, {
    type: typeof content === 'string' ? 'application/json' : content.type,
  });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
  offerShareSheet(file);
}

export function exportRecord(record: MatchRecord): void {
  download(`dumpster-dice-${record.game}.json`, `${JSON.stringify(record)}\n`);
}
