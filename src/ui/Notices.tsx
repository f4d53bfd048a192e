import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { useLanguage } from '../i18n/use-language';
import { Icon } from './Icon';

export interface Notice {
  text: string;
  actions?: { label: string; run(): void }[];
  /** Called when the player closes it. */
  onDismiss?(): void;
}

const notices = createStore<ReadonlyMap<string, Notice>>(() => new Map());

/** Shows a message until it is dismissed. A later one on the same topic replaces it, and null removes it. */
export function notify(topic: string, notice: Notice | null): void {
  const next = new Map(notices.getState());
  if (notice) next.set(topic, notice);
  else next.delete(topic);
  notices.setState(next, true);
}

const BRIEF_MS = 8000;

/** For news that asks nothing of the player. It goes away by itself. */
export function notifyBriefly(topic: string, text: string): void {
  const notice = { text };
  notify(topic, notice);
  setTimeout(() => notices.getState().get(topic) === notice && notify(topic, null), BRIEF_MS);
}

/** A place in each open dialog, the topmost last. Behind a modal dialog, a notice can't be read or pressed. */
const hosts = createStore<HTMLElement[]>(() => []);

/** Shows the notices inside this element, until the function that is returned is called. */
export function hostNotices(element: HTMLElement): () => void {
  hosts.setState((all) => [...all, element], true);
  return () => hosts.setState((all) => all.filter((each) => each !== element), true);
}

export function Notices(): ReactNode {
  useLanguage();
  const host = useStore(hosts).at(-1);
  const list = (
    <div className="notices">
      {[...useStore(notices)].map(([topic, { text, actions = [], onDismiss }]) => (
        <div key={topic} className="notice" role="alert">
          <p>{text}</p>
          {actions.map(({ label, run }) => (
            <button key={label} type="button" onClick={run}>
              {label}
            </button>
          ))}
          <button
            type="button"
            className="round"
            aria-label={t`Dismiss`}
            onClick={() => {
              notify(topic, null);
              onDismiss?.();
            }}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
  return host ? createPortal(list, host) : list;
}
