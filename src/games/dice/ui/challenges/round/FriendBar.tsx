import { type ReactNode, useEffect, useState } from 'react';
import type { Session } from '../../../../../match/session';
import { inSentence } from '../../../../../presentation/names';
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
  const [view, setView] = useState(() => session.snapshot().view);
  useEffect(() => session.subscribe((update) => 'view' in update && setView(update.view)), [session]);
  const played = view.volleys - (view.unscored.includes(ROUND_PLAYER) ? 1 : 0);
  const lead =
    view.scores[ROUND_PLAYER].points - scoreOf(friend.presses.slice(0, played), view.scramble).points;
  const name = inSentence(friend.name);
  return (
    <section className="bar rival-bar friend-bar" aria-label="Who is ahead" data-lead={Math.sign(lead)}>
      <span>{lead === 0 ? `Level with ${name}` : lead > 0 ? `You lead ${name} by` : `${name} leads by`}</span>
      {lead !== 0 && <b>{formatPoints(Math.abs(lead))}</b>}
    </section>
  );
}
