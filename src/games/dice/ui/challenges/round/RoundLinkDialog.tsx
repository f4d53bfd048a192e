import { msg, plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { sentences } from '../../../../../i18n/format';
import { translate } from '../../../../../i18n/translate';
import { useLanguage } from '../../../../../i18n/use-language';
import { inSentence } from '../../../../../presentation/names';
import { Dialog } from '../../../../../ui/Dialog';
import type { GameDialogProps } from '../../../../../ui/game-screen';
import { dailySeed, dateOf } from '../../../challenges/daily';
import { readRoundLink, roundAgainst } from '../../../challenges/round-link';
import { medalsFor } from '../../../challenges/round-report';
import { scoreOf } from '../../../rules/score';
import { formatPoints } from '../best-text';
import { useProgress } from '../use-progress';
import { MedalPicture } from './RoundParts';

const FAILURES = {
  damaged: msg`This link is damaged: part of it is missing or changed. Ask your friend to send it again.`,
  newer: msg`This link is from a newer version of the game. Reload the page to update it, and open the link again.`,
};

/** What someone sees who opens a friend's round. */
export function RoundLinkDialog({ player, seat, links, link = '', onClose }: GameDialogProps): ReactNode {
  useLanguage();
  const { seen = [] } = useProgress(player).own;
  const shared = readRoundLink(link);
  if (typeof shared === 'string') {
    return (
      <Dialog title={t`This round can't be opened`} onClose={onClose}>
        <p role="alert">{translate(FAILURES[shared])}</p>
      </Dialog>
    );
  }
  const { points } = scoreOf(shared.presses, shared.style === 'scramble');
  const medal = medalsFor(points, shared.style).won;
  const isDaily = shared.seed === dailySeed(dateOf(new Date()));
  const footer = (
    <button
      type="button"
      className="primary"
      data-autofocus
      onClick={() => links.start(roundAgainst(seat(), shared))}
    >
      {t`Play`}
    </button>
  );
  return (
    <Dialog title={t`${{ name: inSentence(shared.name) }} challenges you`} onClose={onClose} footer={footer}>
      <div className="round-score">
        {medal && <MedalPicture medal={medal} />}
        <b>{formatPoints(points)}</b>
        <p>
          {t({
            comment: "Under the friend's score, which is a large number",
            message: `${plural(points, { one: 'point to beat', other: 'points to beat' })}`,
          })}
        </p>
      </div>
      <p>
        {sentences(
          shared.style === 'signal'
            ? t`You get the same 20 throws, played on a signal.`
            : t`You get the same 20 throws.`,
          t`It takes about a minute.`,
          seen.includes(shared.seed)
            ? t({
                comment: 'them: the throws',
                message: `You have seen them before, so a new try is practice.`,
              })
            : isDaily &&
                t({
                  comment: 'They: the throws',
                  message: `They are today's Daily, so this is your try at that too.`,
                }),
        )}
      </p>
    </Dialog>
  );
}
