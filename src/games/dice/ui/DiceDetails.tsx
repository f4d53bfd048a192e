import { t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import { formatList } from '../../../i18n/format';
import { useLanguage } from '../../../i18n/use-language';
import { COLOURS } from '../../../match/colours';
import type { MatchRecord } from '../../../match/record';
import { FitText } from '../../../ui/FitText';
import { PlayerName } from '../../../ui/PlayerName';
import { milliseconds } from '../model/words';
import type { DiceSession } from '../presenter/context';
import type { DiceRules } from '../rules/types';
import type { RecordedDiceMove } from '../schemas';
import { median, minimum, samplesOf, suppliesOverTime } from '../statistics';

const CHART = { width: 300, height: 110, left: 22, right: 14, top: 8, bottom: 8 };
const DASHES = ['', '7 3', '2 3', '10 3 2 3', '4 4', '12 4'];

function SupplyChart({ record, points }: { record: MatchRecord; points: number[][] }): ReactNode {
  const most = points.reduce((high, counts) => Math.max(high, ...counts), 1);
  const x = (step: number): number =>
    CHART.left + ((CHART.width - CHART.left - CHART.right) * step) / Math.max(1, points.length - 1);
  const y = (count: number): number =>
    CHART.top + (CHART.height - CHART.top - CHART.bottom) * (1 - count / most);
  const last = points[points.length - 1];
  const label = t({
    comment: 'Read aloud for a chart. endCounts lists how many dice each player ended with.',
    message: `Dice over the game, from ${{ startCount: points[0][0] }} each to ${{ endCounts: formatList(last.map(String), 'unit') }}`,
  });
  return (
    <svg
      className="supply-chart"
      viewBox={`0 0 ${CHART.width} ${CHART.height}`}
      role="img"
      aria-label={label}
    >
      {[0, most].map((count) => (
        <g key={count}>
          <path className="rule" d={`M${x(0)} ${y(count)}H${CHART.width - CHART.right}`} />
          <text x={CHART.left - 5} y={y(count) + 4} textAnchor="end">
            {count}
          </text>
        </g>
      ))}
      {record.seats.map(({ colour }, seat) => {
        // Its symbol marks where the seat went out, or else the end.
        const out = points.findIndex((counts) => counts[seat] === 0);
        const end = out < 0 ? points.length - 1 : out;
        const line = points.slice(0, end + 1).map((counts, step) => `${x(step)},${y(counts[seat])}`);
        return (
          <g key={colour} style={{ color: `color-mix(in srgb, ${COLOURS[colour].body} 85%, white)` }}>
            <polyline points={line.join(' ')} strokeDasharray={DASHES[seat]} />
            <text className="mark" x={x(end)} y={y(points[end][seat]) + 4} textAnchor="middle">
              {`${COLOURS[colour].symbol}\ufe0e`}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function Reactions({ record }: { record: MatchRecord<RecordedDiceMove> }): ReactNode {
  const samples = samplesOf(record.moves, record.seats.length);
  if (samples.every((seat) => seat.reactionsMs.length + seat.penalties.length === 0)) return null;
  return (
    <table className="figures">
      <thead>
        <tr>
          <th scope="col">{t({ comment: 'Table heading: reaction times', message: `Reactions` })}</th>
          <th scope="col">
            <FitText>
              {t({
                context: 'reaction time',
                comment: 'Column heading: quickest reaction time',
                message: `Best`,
              })}
            </FitText>
          </th>
          <th scope="col">
            <FitText>{t({ comment: 'Column heading: median reaction time', message: `Median` })}</FitText>
          </th>
          <th scope="col">
            <FitText>{t({ comment: 'Column heading: times caught waiting', message: `Caught` })}</FitText>
          </th>
        </tr>
      </thead>
      <tbody>
        {record.seats.map((seat, index) => (
          <tr key={seat.colour}>
            <th scope="row">
              <PlayerName {...seat} />
            </th>
            <td>
              <FitText>{milliseconds(minimum(samples[index].reactionsMs))}</FitText>
            </td>
            <td>
              <FitText>{milliseconds(median(samples[index].reactionsMs))}</FitText>
            </td>
            <td>{samples[index].penalties.length}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DiceDetails({ session, rules }: { session: DiceSession; rules: DiceRules }): ReactNode {
  useLanguage();
  const record = session.record();
  const points = useMemo(
    () => record && suppliesOverTime(rules, record, session.options),
    [rules, record, session],
  );
  if (!record || !points) return null;
  return (
    <>
      <Reactions record={record} />
      <h3>
        {t({ comment: 'Title of a chart of how many dice each player had', message: `Dice over the game` })}
      </h3>
      <SupplyChart record={record} points={points} />
    </>
  );
}
