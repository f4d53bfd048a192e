import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { Icon } from './Icon';

export interface Notice {
  text: string;
  actions?: { label: string; run(): void }[];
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

export function Notices(): ReactNode {
  return (
    <div className="notices">
      {[...useStore(notices)].map(([topic, { text, actions = [] }]) => (
        <div key={topic} className="notice" role="alert">
          <p>{text}</p>
          {actions.map(({ label, run }) => (
            <button key={label} type="button" onClick={run}>
              {label}
            </button>
          ))}
          <button type="button" className="round" aria-label="Dismiss" onClick={() => notify(topic, null)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
