import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { translate } from '../../../../i18n/translate';
import { useLanguage } from '../../../../i18n/use-language';
import { Choice } from '../../../../ui/Choice';
import { Dialog } from '../../../../ui/Dialog';
import type { GameDialogProps } from '../../../../ui/game-screen';
import { accuracyOf, BEST_KINDS, bestOf, byDay, groupOf, medianMsOf } from '../../challenges/bests';
import { ghostMatch, hasGhost } from '../../challenges/ghost';
import { speedRound } from '../../challenges/speed-round';
import { milliseconds } from '../../model/words';
import { STYLE } from '../../options';
import { median } from '../../statistics';
import { BEST_LABELS, describeBest, percent } from './best-text';
import { DayChart } from './DayChart';
import { useProgress } from './use-progress';

const MAX_DAYS = 30;

function groupName(group: string): string {
  if (group === 'scramble' || group === 'signal') return translate(STYLE.labels[group]);
  return group.startsWith('signal')
    ? t({
        comment: 'Rounds in the style Signal that an earlier version scored differently',
        message: `Signal, old scoring`,
      })
    : t({
        comment: 'Rounds in the style Scramble that an earlier version scored differently',
        message: `Scramble, old scoring`,
      });
}

export function BestsDialog({ player, seat, links, onClose }: GameDialogProps): ReactNode {
  useLanguage();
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
          ? t`Your ghost plays with your latest times: about ${{ ms: Math.round(median(own.recentMs) ?? 0) }} ms a die.`
          : t`After one speed round, you can race a ghost that plays as you do.`}
      </p>
      <button type="button" disabled={!hasGhost(own)} onClick={() => links.start(ghostMatch(seat(), own))}>
        {t`Race your ghost`}
      </button>
      <button type="button" className="primary" onClick={() => links.start(speedRound(seat(), style))}>
        {t`Play a round`}
      </button>
    </>
  );
  return (
    <Dialog
      title={name ? t`${name}'s bests at Speed round` : t`Your bests at Speed round`}
      wide
      onClose={onClose}
      footer={footer}
    >
      {(groups.length > 1 || group !== style) && (
        <Choice
          label={t({ comment: 'Label of a choice: which kind of speed round to show', message: `Rounds` })}
          value={group}
          choices={groups.map((each) => [each, groupName(each)] as const)}
          onChange={setGroup}
        />
      )}
      <dl className="bests">
        {BEST_KINDS.map((kind) => (
          <div key={kind}>
            <dt>{translate(BEST_LABELS[kind])}</dt>
            <dd>{describeBest(kind, bestOf(rounds, kind))}</dd>
          </div>
        ))}
        <div>
          <dt>{t`Rounds played`}</dt>
          <dd>{rounds.length}</dd>
        </div>
      </dl>
      {rounds.length === 0 ? (
        <p>{t`Finish a speed round, and your times and accuracy are charted here, day by day.`}</p>
      ) : (
        <>
          <div className="day-charts">
            <DayChart
              title={t`Time to play a die (lower is quicker)`}
              days={days}
              measure={medianMsOf}
              step={100}
              format={milliseconds}
            />
            <DayChart
              title={t`Accuracy: first presses that were right`}
              days={days}
              measure={accuracyOf}
              step={0.1}
              max={1}
              format={percent}
            />
          </div>
          <p className="aside">
            {t({
              comment: 'A clean play is one with no fumble before it',
              message: `A small dot is one round, and a large dot is a day. A round's time is the median of its clean plays.`,
            })}
          </p>
        </>
      )}
    </Dialog>
  );
}
