import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Viewport } from '../../../ui/Viewport';
import type { DicePresenter } from '../presenter/dice-presenter';
import { canJumpToResult } from './throw-or-skip';

interface DiceHudProps {
  presenter: DicePresenter;
  status: ReactNode;
  /** The buttons beside the scene. */
  actions?: ReactNode;
  plates: ReactNode;
  children?: ReactNode;
}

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

/** The layout of every dice game's HUD. */
export function DiceHud({ presenter, status, actions, plates, children }: DiceHudProps): ReactNode {
  const { banner, phase } = useStore(presenter.hud);
  const playing = useIsPlaying(presenter);
  return (
    <div className="dice-hud" data-phase={phase}>
      {children}
      {status}
      <div className="dice-middle">
        <Viewport>
          {banner && (
            <div key={banner.title + banner.text} className={`banner ${banner.kind}`}>
              <strong>{banner.title}</strong>
              <span>{banner.text}</span>
            </div>
          )}
        </Viewport>
        {playing && <div className="actions">{actions}</div>}
      </div>
      <ol className="plates" aria-label="Seats">
        {plates}
      </ol>
    </div>
  );
}
