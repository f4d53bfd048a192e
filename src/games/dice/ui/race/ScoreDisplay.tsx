/** A scored race pays at the die, and shows the streak on the lid. */
import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { formatNumber } from '../../../../i18n/format';
import { onlookers } from '../../../../match/session';
import { pointsText } from '../../model/words';
import type { VolleyPresenter } from '../../presenter/race/volley-presenter';
import { FULL_STREAK, multiplierOf } from '../../rules/score';
import type { EventOf } from '../../rules/types';
import { formatPoints } from '../challenges/best-text';
import './score.css';

const BULBS = Array.from({ length: FULL_STREAK }, (_, bulb) => bulb);

function Payout({ seat, result, points }: EventOf<'scored'>): ReactNode {
  const at = { left: `var(--die${seat}-x)`, top: `var(--die${seat}-y)` };
  const text =
    result === 'right' ? `+${formatPoints(points)}` : points < 0 ? `−${formatPoints(-points)}` : '✕';
  return (
    <b className={`payout ${result}`} style={at} aria-hidden="true">
      {text}
    </b>
  );
}

/** A bulb for each right press in a row. When the streak ends, the lit ones fall off the lid. */
function Streak({ streak, broken }: { streak: number; broken: number }): ReactNode {
  return (
    <div
      className="streak"
      role="img"
      aria-label={t({ comment: 'Read aloud: right presses in a row', message: `${streak} in a row` })}
    >
      {BULBS.map((bulb) => (
        <i
          key={bulb}
          className={bulb < streak ? 'lit' : bulb < broken ? 'broken' : undefined}
          style={{ '--bulb': bulb } as CSSProperties}
        />
      ))}
      <b key={streak}>×{formatNumber(multiplierOf({ streak }), 1)}</b>
    </div>
  );
}

export function ScoreDisplay({ presenter }: { presenter: VolleyPresenter }): ReactNode {
  const { scored, scores, round, volleys } = useStore(presenter.hud, (hud) => hud.view);
  const payouts = useStore(presenter.race, (race) => race.payouts);
  const here = onlookers(presenter.session);
  const [own] = round ? [0] : here;
  if (!scored) return null;
  return (
    <>
      {here.map((seat) => payouts[seat] && <Payout key={seat} {...payouts[seat]} />)}
      {(round || here.length === 1) && (
        <>
          <p className="score-line">
            <b key={scores[own].points} aria-hidden="true">
              {formatPoints(scores[own].points)}
            </b>
            <span className="unseen">
              {pointsText(scores[own].points)}
              {round && ` · ${t`Volley ${{ number: Math.max(1, volleys) }} of ${{ total: round.volleys }}`}`}
            </span>
            {round && (
              <small aria-hidden="true">
                {Math.max(1, volleys)}/{round.volleys}
              </small>
            )}
          </p>
          <Streak streak={scores[own].streak} broken={payouts[own]?.brokenStreak ?? 0} />
        </>
      )}
    </>
  );
}
