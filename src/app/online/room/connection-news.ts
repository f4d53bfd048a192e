/** What a page says when it loses its room, for a while or for good, and what it offers to do next. */
import type { Outage, RoomClient, RoomClientState } from '../../../net/room-client';
import { describeSaveProblem } from '../../../net/save-problems';
import { reachOf } from '../../../ui/link-address';
import { notify } from '../../../ui/Notices';
import { navigate } from '../../navigation';
import { TITLE } from '../../routes';
import { updatePage } from '../joining/update-page';

/** After these the room is still there, and so is the person's place. */
const MAY_RETURN = ['replaced', 'too-many-messages', 'bad-frame', 'page-too-old', 'gave-up'];

export const SOCKET_ADVICE =
  "On an iPhone, iPad or Mac, iCloud Private Relay can do that: choose Show IP Address in Safari's page menu, or turn Private Relay off in Settings. Otherwise, try another network.";

function describeOutage({ code, message, isSaved }: Outage): [what: string, next: string] {
  const room = isSaved
    ? 'The room is saved, and this page rejoins it by itself.'
    : 'If it is restarted, this room is gone, and you need a new link.';
  if (code === 'busy') return [message.replace(/ Try again.*/, ''), 'This page keeps trying.'];
  if (code === 'no-socket') return [message, SOCKET_ADVICE];
  if (reachOf({ url: location.href }) === 'machine') {
    const what = code === 'no-answer' ? 'The server is not answering.' : 'The server has stopped.';
    return [what, `Look at its terminal, on this machine. ${room}`];
  }
  if (!navigator.onLine)
    return ['This device is offline.', 'Check its Wi-Fi. This page rejoins the room by itself.'];
  if (code === 'no-answer') {
    return [
      'The server is not answering.',
      `Check your Wi-Fi, or ask whoever runs the server whether it is stuck. ${room}`,
    ];
  }
  return [
    "The server has stopped, or can't be reached.",
    `Ask whoever runs it, or check your Wi-Fi. ${room}`,
  ];
}

function describeTrouble({ outage, saveProblem }: RoomClientState): string | undefined {
  if (outage) return describeOutage(outage).join(' ');
  if (!saveProblem) return undefined;
  return `${describeSaveProblem(saveProblem)} The room is paused, and carries on by itself once that is fixed.`;
}

/** One short line, for a page that is not connected. */
export function connectionLine({ outage }: Pick<RoomClientState, 'outage'>): string {
  return outage ? describeOutage(outage)[0] : 'The connection is lost. Trying again…';
}

async function reportEnd({ ended, endedBy = '', room: { code } }: RoomClientState): Promise<void> {
  const whyNotUpdated = endedBy === 'page-too-old' ? await updatePage(code) : undefined;
  const isGone = endedBy === 'place-gone';
  const action =
    isGone || MAY_RETURN.includes(endedBy)
      ? {
          label: isGone ? 'Join again' : 'Back to the room',
          run: () => navigate({ screen: 'online', link: `room=${code}` }),
        }
      : { label: 'Open a new room', run: () => navigate({ screen: 'online' }) };
  if (endedBy === 'page-too-old' && !whyNotUpdated) return;
  navigate(TITLE);
  notify('online', { text: whyNotUpdated ?? ended ?? '', actions: [action] });
}

/** Returns a function that stops it. */
export function watchConnection({ state }: RoomClient): () => void {
  let shown: string | undefined;
  const stop = state.subscribe((now, before) => {
    // Only a change is shown, so that a notice that was dismissed stays away.
    const text = now.ended ? undefined : describeTrouble(now);
    const actions = [{ label: 'Leave the room', run: () => navigate(TITLE) }];
    if (text !== shown) notify('connection', text ? { text, actions } : null);
    shown = text;
    if (now.ended && !before.ended) void reportEnd(now);
  });
  return () => {
    stop();
    notify('connection', null);
  };
}
