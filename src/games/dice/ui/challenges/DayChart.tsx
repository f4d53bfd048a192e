import type { ReactNode } from 'react';
import { formatDate, formatList, labelled } from '../../../../i18n/format';
import type { Round } from '../../challenges/progress';

const SIZE = { width: 340, height: 160, left: 52, right: 8, top: 10, bottom: 24 };
const MAX_LABELS = 5;

const dayOf = (at: number): string => formatDate(at, { day: 'numeric', month: 'short' });

interface DayChartProps {
  title: string;
  /** The rounds of each day, oldest first. */
  days: Round[][];
  /** The figure for some rounds together, or null if they have none. */
  measure(rounds: Round[]): number | null;
  /** The axis starts and ends on a multiple of this. */
  step: number;
  /** The axis never goes past this. */
  max?: number;
  format(value: number): string;
}

/** A dot for each round, and a line through each day's figure. Days on which nothing was played are left out. */
export function DayChart({ title, days, measure, step, max = Infinity, format }: DayChartProps): ReactNode {
  const values = days.flat().flatMap((round) => measure([round]) ?? []);
  if (values.length === 0) return null;
  const top = Math.min(max, (Math.floor(values.reduce((a, b) => Math.max(a, b)) / step) + 1) * step);
  const bottom = Math.max(0, (Math.ceil(values.reduce((a, b) => Math.min(a, b)) / step) - 1) * step);
  const dayWidth = (SIZE.width - SIZE.left - SIZE.right) / days.length;
  const x = (day: number, within = 0.5): number => SIZE.left + dayWidth * (day + within);
  const y = (value: number): number =>
    SIZE.top + ((SIZE.height - SIZE.top - SIZE.bottom) * (top - value)) / (top - bottom);
  const points = days.flatMap((rounds, day) => {
    const value = measure(rounds);
    return value === null ? [] : [{ day, value, date: dayOf(rounds[0].at) }];
  });
  const labelEvery = Math.ceil(days.length / MAX_LABELS);
  const label = `${title}. ${formatList(
    points.map(({ date, value }) => labelled(date, format(value))),
    'unit',
  )}`;
  return (
    <figure className="day-chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img" aria-label={label}>
        {[bottom, (bottom + top) / 2, top].map((value) => (
          <g key={value}>
            <path d={`M${SIZE.left} ${y(value)}H${SIZE.width - SIZE.right}`} />
            <text x={SIZE.left - 5} y={y(value) + 4} textAnchor="end">
              {format(value)}
            </text>
          </g>
        ))}
        {days.map((rounds, day) => (
          <g key={rounds[0].at}>
            {(days.length - 1 - day) % labelEvery === 0 && (
              <text x={Math.min(x(day), SIZE.width - 20)} y={SIZE.height - 6} textAnchor="middle">
                {dayOf(rounds[0].at)}
              </text>
            )}
            {rounds.map((round, index) => {
              const value = measure([round]);
              const within = 0.15 + (0.7 * (index + 0.5)) / rounds.length;
              return value !== null && <circle key={round.at} cx={x(day, within)} cy={y(value)} r={2.2} />;
            })}
          </g>
        ))}
        <polyline points={points.map(({ day, value }) => `${x(day)},${y(value)}`).join(' ')} />
        {points.map(({ day, value }) => (
          <circle key={day} className="day" cx={x(day)} cy={y(value)} r={3.6} />
        ))}
      </svg>
    </figure>
  );
}
