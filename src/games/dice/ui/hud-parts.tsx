import { t } from '@lingui/core/macro';
import { type ReactNode, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { formatList } from '../../../i18n/format';
import { useKeyCap } from '../../../ui/use-keys';
import type { DicePresenter } from '../presenter/dice-presenter';
import { canJumpToResult } from './throw-or-skip';

/** Whether the match takes input: it is neither a replay nor over. */
export function useIsPlaying({ session, progress }: DicePresenter): boolean {
  return useStore(progress, ({ outcome }) => outcome === null) && session.live;
}

/** Gives the style sheets the lid's place on screen. It changes on every frame of a camera move, so React is left out. */
export function useLidAnchors({ anchors }: DicePresenter): void {
  useLayoutEffect(() => {
    const place = (): void => {
      for (const [name, pixels] of Object.entries(anchors.getState()))
        document.body.style.setProperty(`--${name}`, `${pixels}px`);
    };
    place();
    return anchors.subscribe(place);
  }, [anchors]);
}

export function JumpToResult({ presenter }: { presenter: DicePresenter }): ReactNode {
  const keyCap = useKeyCap();
  const offered = useStore(presenter.hud, ({ view }) => canJumpToResult(presenter, view));
  return (
    offered && (
      <button type="button" className="primary jump" onClick={() => presenter.session.finish?.()}>
        {t`Jump to the result`} <kbd>{keyCap('Space')}</kbd>
      </button>
    )
  );
}

/** A sighted player reads this from the lit slots. */
export function NeededFaces({ presenter }: { presenter: DicePresenter }): ReactNode {
  const view = useStore(presenter.hud, (hud) => hud.view);
  const label = t({
    comment: 'Read aloud. faces is a list of numbers',
    message: `The lid needs ${{ faces: formatList(presenter.rules.needed(view).map(String), 'unit') }}`,
  });
  return !view.winners && <p className="unseen" role="img" aria-label={label} />;
}
