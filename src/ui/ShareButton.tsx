import type { ReactNode } from 'react';

/**
 * Offers a file to the system's share sheet, where there is one. A chat app's browser may drop a download
 * without a word, and no page can tell.
 */
export function ShareButton({ file }: { file: File }): ReactNode {
  const files = [file];
  // Sharing is refused when the player closes the sheet, which needs no message.
  const share = (): void => void navigator.share({ files }).catch(() => undefined);
  return (
    navigator.canShare?.({ files }) && (
      <button type="button" onClick={share}>
        Share
      </button>
    )
  );
}
