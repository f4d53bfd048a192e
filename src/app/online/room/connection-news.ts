/** What a page says when it loses its room, for a while or for good, and what it offers to do next. */

import { t } from '@lingui/core/macro';
import { sentences } from '../../../i18n/format';
import type { ConnectionReason, RefusalReason } from '../../../net/reasons';
import type { Outage, RoomClient, RoomClientState } from '../../../net/room-client';
import { reachOf } from '../../../ui/link-address';
import { notify } from '../../../ui/Notices';
import { navigate } from '../../navigation';
import { TITLE } from '../../routes';
import { updatePage } from '../joining/update-page';
import {
  describeFailure,
  describeRefusal,
  describeSaveProblem,
  describeTrouble,
  socketAdvice,
} from './reason-text';

/** After these the room is still there, and so is the person's place. */
const MAY_RETURN = ['replaced', 'too-many-messages', 'bad-frame', 'page-too-old', 'gave-up'];

function describeOutage({ reason, isSaved }: Outage): [what: string, next: string] {
  const { code } = reason;
  const what = describeFailure(reason) ?? t`The server has turned this page away.`;
  const room = isSaved
    ? t`The room is saved, and this page rejoins it by itself.`
    : t`If the server is restarted, this room is gone, and you need a new link.`;
  if (code === 'no-socket') return [what, socketAdvice()];
  if (code !== 'no-answer' && code !== 'unreachable') return [what, t`This page keeps trying.`];
  if (reachOf({ url: location.href }) === 'machine') {
    return [
      code === 'no-answer' ? what : t`The server has stopped.`,
      sentences(
        t({ comment: "'Its' is the server's.", message: `Look at its terminal, on this machine.` }),
        room,
      ),
    ];
  }
  if (!navigator.onLine)
    return [t`This device is offline.`, t`Check its Wi-Fi. This page rejoins the room by itself.`];
  const next =
    code === 'no-answer'
      ? t`Check your Wi-Fi, or ask whoever runs the server whether it is stuck.`
      : t({ comment: "'It' is the server.", message: `Ask whoever runs it, or check your Wi-Fi.` });
  return [what, sentences(next, room)];
}

function describeWait({ outage, saveProblem }: RoomClientState): string | undefined {
  if (outage) return sentences(...describeOutage(outage));
  if (!saveProblem) return undefined;
  return sentences(
    describeSaveProblem(saveProblem),
    t`The room is paused, and carries on by itself once that is fixed.`,
  );
}

/** One short line: that the page is not connected, or else why its last message was refused. */
export function troubleLine(
  { connected, outage }: Pick<RoomClientState, 'connected' | 'outage'>,
  refused: RefusalReason | null,
): string | undefined {
  if (connected) return refused ? describeRefusal(refused) : undefined;
  return outage ? describeOutage(outage)[0] : sentences(t`The connection is lost.`, t`Trying again…`);
}

async function reportEnd(ended: ConnectionReason, code: string): Promise<void> {
  const endedBy = ended.code;
  const whyNotUpdated = endedBy === 'page-too-old' ? await updatePage(code) : undefined;
  const isGone = endedBy === 'place-gone';
  const action =
    isGone || MAY_RETURN.includes(endedBy)
      ? {
          label: isGone ? t`Join again` : t`Back to the room`,
          run: () => navigate({ screen: 'online', link: `room=${code}` }),
        }
      : { label: t`Open a new room`, run: () => navigate({ screen: 'online' }) };
  if (endedBy === 'page-too-old' && !whyNotUpdated) return;
  navigate(TITLE);
  notify('online', { text: describeTrouble(whyNotUpdated ?? ended), actions: [action] });
}

/** Returns a function that stops it. */
export function watchConnection({ state }: RoomClient): () => void {
  let shown: string | undefined;
  const stop = state.subscribe((now, before) => {
    // Only a change is shown, so that a notice that was dismissed stays away.
    const text = now.ended ? undefined : describeWait(now);
    const actions = [{ label: t`Leave the room`, run: () => navigate(TITLE) }];
    if (text !== shown) notify('connection', text ? { text, actions } : null);
    shown = text;
    if (now.ended && !before.ended) void reportEnd(now.ended, now.room.code);
  });
  return () => {
    stop();
    notify('connection', null);
  };
}
