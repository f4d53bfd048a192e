import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Banner } from '../model/hud-state';
import type { DicePresenter } from '../presenter/dice-presenter';
import { canJumpToResult } from './throw-or-skip';

/** Whether the match takes input: it is neither a replay nor over. */
export function useIsPlaying({ session, progress }: DicePresenter): boolean {
  return useStore(progress, ({ outcome }) => outcome === null) && session.live;
}

export function JumpToResult({ presenter }: { presenter: DicePresenter }): ReactNode {
  const offered = useStore(presenter.hud, ({ view }) => canJumpToResult(presenter, view));
  return (
    offered && (
      <button type="button" className="primary" onClick={() => presenter.session.finish?.()}>
        Jump to the result <kbd>Space</kbd>
      </button>
    )
  );
}

export function Banners({ banners }: { banners: Banner[] }): ReactNode {
  return (
    <div className="banners">
      {banners.map(({ kind, title, text }) => (
        <div key={title + text} className={`banner ${kind}`}>
          <strong>{title}</strong>
          <span>{text}</span>
        </div>
      ))}
    </div>
  );
}
