import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useLanguage } from '../../../../../i18n/use-language';
import type { Session } from '../../../../../match/session';
import { inSentence, shownName } from '../../../../../presentation/names';
import type { VolleyTypes } from '../../../protocol';
import { ROUND_PLAYER } from '../../../rules/by-volleys';
import { scoreOf } from '../../../rules/score';
import type { FirstPress } from '../../../rules/types';
import { formatPoints } from '../best-text';

export interface Friend {
  name: string;
  presses: FirstPress[];
}

/** Who is ahead after each volley, in a round from a friend's link. */
export function FriendBar({ friend, session }: { friend: Friend; session: Session<VolleyTypes> }): ReactNode {
  useLanguage();
  const [view, setView] = useState(() => session.snapshot().view);
  useEffect(() => session.subscribe((update) => 'view' in update && setView(update.view)), [session]);
  const played = view.volleys - (view.unscored.includes(ROUND_PLAYER) ? 1 : 0);
  const lead =
    view.scores[ROUND_PLAYER].points - scoreOf(friend.presses.slice(0, played), view.scramble).points;
  const name = <bdi>{shownName(friend.name)}</bdi>;
  const points = <b>{formatPoints(Math.abs(lead))}</b>;
  return (
    <section className="bar rival-bar friend-bar" aria-label={t`Who is ahead`} data-lead={Math.sign(lead)}>
      {lead === 0 && (
        <span>
          {t({
            comment: 'You have as many points as this friend',
            message: `Level with ${{ name: inSentence(friend.name) }}`,
          })}
        </span>
      )}
      {lead > 0 && (
        <span>
          <Trans comment="points is a number, without a unit">
            You lead {name} by {points}
          </Trans>
        </span>
      )}
      {lead < 0 && (
        <span>
          <Trans comment="points is a number, without a unit">
            {name} leads by {points}
          </Trans>
        </span>
      )}
    </section>
  );
}
