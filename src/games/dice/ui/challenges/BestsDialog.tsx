import { type ReactNode, useState } from 'react';
import { Choice, capitalised } from '../../../../ui/Choice';
import { Dialog } from '../../../../ui/Dialog';
import type { GameDialogProps } from '../../../../ui/game-screen';
import { accuracyOf, BEST_KINDS, bestOf, byDay, groupOf, medianMsOf } from '../../challenges/bests';
import { ghostMatch, hasGhost } from '../../challenges/ghost';
import { speedRound } from '../../challenges/speed-round';
import { median } from '../../statistics';
import { milliseconds } from '../player-statistics';
import { BEST_LABELS, describeBest, percent } from './best-text';
import { DayChart } from './DayChart';
import { useProgress } from './use-progress';

const MAX_DAYS = 30;

export function BestsDialog({ player, seat, links, onClose }: GameDialogProps): ReactNode {
  const { own, name } = useProgress(player);
  const groups = [...new Set(own.rounds.map(groupOf))];
  const [group, setGroup] = useState(own.rounds.map(groupOf).at(-1) ?? 'scramble');
  const rounds = own.rounds.filter((round) => groupOf(round) === group);
  const style = rounds[0]?.style ?? 'scramble';
  const days = byDay(rounds, (at) => new Date(at).toDateString()).slice(-MAX_DAYS);
  const footer = (
    <>
      <p className="estimate long">
        {hasGhost(own)
          ? `Your ghost plays with your latest times: about ${milliseconds(median(own.recentMs))} a die.`
          : 'After one speed round, you can race a ghost that plays as you do.'}
      </p>
      <button type="button" disabled={!hasGhost(own)} onClick={() => links.start(ghostMatch(seat(), own))}>
        Race your ghost
      </button>
      <button type="button" className="primary" onClick={() => links.start(speedRound(seat(), style))}>
        Play a round
      </button>
    </>
  );
  return (
    <Dialog
      title={name ? `${name}'s bests at Speed round` : 'Your bests at Speed round'}
      wide
      onClose={onClose}
      footer={footer}
    >
      {(groups.length > 1 || group !== style) && (
        <Choice
          label="Rounds"
          value={group}
          choices={groups.map((each) => [each, capitalised(each)] as const)}
          onChange={setGroup}
        />
      )}
      <dl className="bests">
        {BEST_KINDS.map((kind) => (
          <div key={kind}>
            <dt>{BEST_LABELS[kind]}</dt>
            <dd>{describeBest(kind, bestOf(rounds, kind))}</dd>
          </div>
        ))}
        <div>
          <dt>Rounds played</dt>
          <dd>{rounds.length}</dd>
        </div>
      </dl>
      {rounds.length === 0 ? (
        <p>Finish a speed round, and your times and accuracy are charted here, day by day.</p>
      ) : (
        <>
          <div className="day-charts">
            <DayChart
              title="Time to play a die (lower is quicker)"
              days={days}
              measure={medianMsOf}
              step={100}
              format={milliseconds}
            />
            <DayChart
              title="Accuracy: first presses that were right"
              days={days}
              measure={accuracyOf}
              step={0.1}
              max={1}
              format={percent}
            />
          </div>
          <p className="aside">
            A small dot is one round, and a large dot is a day. A round's time is the median of its clean
            plays.
          </p>
        </>
      )}
    </Dialog>
  );
}
