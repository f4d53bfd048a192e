import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ControlProps } from './control-props';

/** The scrubber, which shows during a replay. */
export function ReplayBar({ presenter }: ControlProps): ReactNode {
  const scrubber = useRef<HTMLInputElement>(null);
  // The playhead moves on every frame, so it is written straight to the element.
  useEffect(
    () =>
      presenter.onPlayhead((at, length) => {
        const input = scrubber.current;
        if (!input) return;
        input.max = (Math.ceil(length * 100) / 100).toFixed(2);
        input.value = at >= length - 0.01 ? input.max : at.toFixed(2);
      }),
    [presenter],
  );
  return (
    <section
      className="floating scrubber"
      aria-label={t({ context: 'a recording that is being shown', message: `Replay` })}
    >
      <input
        ref={scrubber}
        type="range"
        aria-label={t`Seconds into the replay`}
        step={0.01}
        onInput={({ currentTarget }) => presenter.scrub(Number(currentTarget.value))}
      />
      <button type="button" className="primary" onClick={() => presenter.goLive()}>
        {t({ comment: 'Button: leave the replay', message: `Back to now` })}
      </button>
    </section>
  );
}
