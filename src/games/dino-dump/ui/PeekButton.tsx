import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import { useKeyCap, useKeys } from '../../../ui/use-keys';
import type { DinoPresenter } from '../presenter/presenter';

const PEEK_KEY = 'KeyH';

/** Shows a hand on a screen that rivals are watching, for as long as it or its key is held down. */
export function PeekButton({ presenter: { peek } }: { presenter: DinoPresenter }): ReactNode {
  const keyCap = useKeyCap();
  const stop = (): void => peek(false);
  useKeys({ [PEEK_KEY]: () => peek(true) }, 'each');
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keyup', ({ code }) => code === PEEK_KEY && peek(false), { signal });
    // A window that loses the focus never hears of the key coming up.
    window.addEventListener('blur', () => peek(false), { signal });
    return () => {
      listening.abort();
      peek(false);
    };
  }, [peek]);
  return (
    <button
      type="button"
      className="dino-peek"
      data-repeatable
      data-handles-enter
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        peek(true);
      }}
      onLostPointerCapture={stop}
      onKeyDown={({ key }) => (key === ' ' || key === 'Enter') && peek(true)}
      onKeyUp={({ key }) => (key === ' ' || key === 'Enter') && stop()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {t({ comment: 'Hold this button down to see your cards.', message: `Hold to peek` })}{' '}
      <kbd>{keyCap(PEEK_KEY)}</kbd>
    </button>
  );
}
