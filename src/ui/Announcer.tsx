import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { useLanguage } from '../i18n/use-language';

const KEPT_LINES = 8;
const spoken = createStore<{ id: number; text: string }[]>(() => []);

export function announce(text: string): void {
  spoken.setState(
    (lines) => [...lines.slice(1 - KEPT_LINES), { id: (lines.at(-1)?.id ?? 0) + 1, text }],
    true,
  );
}

/** Clears the log, so that the next person at a shared screen can't read back the last one's secrets. */
export function forgetAnnouncements(): void {
  spoken.setState((lines) => lines.slice(-1).map(({ id }) => ({ id, text: '' })), true);
}

/** What screen readers hear of the table. */
export function Announcer(): ReactNode {
  useLanguage();
  return (
    <div className="unseen" role="log" aria-live="polite" aria-label={t`What happens on the table`}>
      {useStore(spoken).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
