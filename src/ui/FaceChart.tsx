import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { DieFace } from './DieFace';

/** The counts within which a face of a fair die falls about 19 times in 20. */
function fairRange(throws: number): [low: number, high: number] {
  const spread = 1.96 * Math.sqrt((throws * 5) / 36);
  return [Math.max(0, Math.round(throws / 6 - spread)), Math.round(throws / 6 + spread)];
}

/** How often each face came up, over a band that shows what fair dice would do. */
export function FaceChart({ counts }: { counts: readonly number[] }): ReactNode {
  const throws = counts.reduce((sum, count) => sum + count, 0);
  const [low, high] = fairRange(throws);
  const top = Math.max(1, high, ...counts) * 1.05;
  const share = (count: number): string => `${(100 * count) / top}%`;
  return (
    <figure className="face-chart">
      <div className="plot" aria-hidden="true">
        <div className="band" style={{ bottom: share(low), height: share(high - low) }} />
        {counts.map((count, index) => (
          <div key={String(index + 1)} className="column" style={{ height: share(count) }} />
        ))}
      </div>
      <ol>
        {counts.map((count, index) => (
          <li key={String(index + 1)}>
            <DieFace face={index + 1} />
            {count}
          </li>
        ))}
      </ol>
      <figcaption>
        {throws === 0
          ? t`No dice thrown yet.`
          : t`Dice thrown: ${throws}. With fair dice, a face lands in the band (${low} to ${high}) 19 times in 20.`}
      </figcaption>
    </figure>
  );
}
