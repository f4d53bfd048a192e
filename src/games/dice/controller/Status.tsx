import type { ReactNode } from 'react';
import type { Seat } from '../../../match/rules';
import { countOf } from '../../../presentation/names';
import type { HudState } from '../model/hud-state';
import { supplyOf } from '../rules/position';

interface StatusProps extends Pick<HudState, 'view' | 'caption'> {
  headline: string;
  /** Absent for a spectator. */
  seat?: Seat;
}

/** Its height never changes, so that the buttons under it stay where the thumbs are. */
export function Status({ headline, seat, view, caption }: StatusProps): ReactNode {
  return (
    <div className="pad-status">
      <h2>{headline}</h2>
      {seat !== undefined && <b>{countOf(supplyOf(view, seat), 'die', 'dice')}</b>}
      <p className={caption?.tone}>{caption?.text}</p>
    </div>
  );
}
