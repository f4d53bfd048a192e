import type { ReactNode } from 'react';
import type { Seat } from '../../../match/rules';
import { FitText } from '../../../ui/FitText';
import type { HudState } from '../model/hud-state';
import { diceCount } from '../model/words';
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
      <h2>
        <FitText>{headline}</FitText>
      </h2>
      {seat !== undefined && <b>{diceCount(supplyOf(view, seat))}</b>}
      <p className={caption?.tone}>
        <FitText fitsHeight>{caption?.text ?? ''}</FitText>
      </p>
    </div>
  );
}
