/** The pictures of a round's result. */
import { select, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatList } from '../../../../../i18n/format';
import type { Round } from '../../../challenges/progress';
import { type Medal, medalsFor } from '../../../challenges/round-report';
import { pointsText } from '../../../model/words';
import { formatPoints } from '../best-text';
import './round.css';

/** Each medal has one more pip than the last, so that they differ by more than colour. */
const MEDALS: Record<Medal, [fill: string, pips: string]> = {
  bronze: ['#d98a4b', 'M20 28v.1'],
  silver: ['#d5dcea', 'M16.5 31.5v.1M23.5 24.5v.1'],
  gold: ['#ffd23f', 'M15 33v.1M20 28v.1M25 23v.1'],
  diamond: ['#8ff3ff', 'M15.5 32.5v.1M24.5 32.5v.1M15.5 23.5v.1M24.5 23.5v.1'],
};

export function MedalPicture({ medal }: { medal: Medal }): ReactNode {
  const [fill, pips] = MEDALS[medal];
  return (
    <svg
      className="medal"
      viewBox="0 0 40 44"
      role="img"
      aria-label={select(medal, {
        bronze: 'The bronze medal',
        silver: 'The silver medal',
        gold: 'The gold medal',
        other: 'The diamond medal',
      })}
    >
      <path d="M7 0h10l6 16H14zM33 0H23l-6 16h9z" fill="#e5383b" />
      <circle cx="20" cy="28" r="14.5" fill={fill} stroke="#0008" strokeWidth="1.5" />
      <path d={pips} stroke="#1c142e" strokeWidth="5" strokeLinecap="round" />
    </svg>
  );
}

function aimFor(medal: Medal, score: number): string {
  const points = formatPoints(score);
  return select(medal, {
    bronze: `Reach ${points} points for bronze`,
    silver: `Reach ${points} points for silver`,
    gold: `Reach ${points} points for gold`,
    other: `Reach ${points} points for diamond`,
  });
}

/** One large number, its medal, and what the next medal takes. */
export function RoundScore({ round, remark }: { round: Round; remark?: string }): ReactNode {
  const { won, next } = medalsFor(round.points, round.style);
  const aim = next && aimFor(...next);
  return (
    <div className="round-score" role="status">
      {won && <MedalPicture medal={won} />}
      <b aria-hidden="true">{formatPoints(round.points)}</b>
      <span className="unseen">{pointsText(round.points)}</span>
      <p>{[remark, aim].map((line) => line && <span key={line}>{line}</span>)}</p>
    </div>
  );
}

const CHART = { step: 20, above: 38, below: 10 };

/** A bar for each volley's points, and a tick for the same volley of another round. */
export function VolleyChart({
  round,
  against,
  label,
}: {
  round: Round;
  against?: number[];
  label: string;
}): ReactNode {
  const { volleyPoints = [], marks = '' } = round;
  const most = Math.max(1, ...volleyPoints, ...(against ?? []));
  const heightOf = (points: number): number => (CHART.above * Math.max(0, points)) / most;
  return (
    <figure className="volley-chart">
      <svg
        viewBox={`0 -2 ${CHART.step * volleyPoints.length} ${CHART.above + CHART.below + 2}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t`Points in each volley: ${{ scores: formatList(volleyPoints.map(String), 'unit') }}`}
      >
        {[...volleyPoints.entries()].map(([volley, points]) => {
          const x = CHART.step * volley + 2;
          const bar = { w: [CHART.above, CHART.below], n: [CHART.above - 1, 2] }[marks[volley]] ?? [
            CHART.above - heightOf(points),
            heightOf(points),
          ];
          return (
            <g key={volley}>
              <rect
                className={`mark-${marks[volley]}`}
                x={x}
                width={CHART.step - 4}
                y={bar[0]}
                height={bar[1]}
              />
              {against && (
                <path d={`M${x - 1} ${CHART.above - heightOf(against[volley] ?? 0)}h${CHART.step - 2}`} />
              )}
            </g>
          );
        })}
      </svg>
      <figcaption>
        <span>
          {t({ comment: "In a chart's key: the bars show each volley's points", message: `Each volley` })}
        </span>
        <span className="slip-key">
          {t({ comment: "In a chart's key: volleys with a wrong or early press", message: `Wrong or early` })}
        </span>
        {against && <span className="against-key">{label}</span>}
      </figcaption>
    </figure>
  );
}
