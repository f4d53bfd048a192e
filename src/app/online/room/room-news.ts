/** What a room tells a player whichever screen is up: whose turn it is, who the host is, and who wants a seat. */
import { t } from '@lingui/core/macro';
import type { RoomClient, RoomClientState } from '../../../net/room-client';
import type { PersonView } from '../../../net/server-messages';
import { notify, notifyBriefly } from '../../../ui/Notices';
import { nameOf, turnTitle } from '../people/people';

/** The request that this page must answer, if it is the host's. */
function openClaim({ room, you }: RoomClientState): PersonView | undefined {
  return room.host === you ? room.people.find(({ claims, away }) => claims && !away) : undefined;
}

function ownClaim({ room, you }: RoomClientState): PersonView['claims'] {
  return room.people.find(({ id }) => id === you)?.claims;
}

/** Returns a function that stops it. */
export function watchRoomNews({ state, send }: RoomClient): () => void {
  const title = document.title;

  function askHost(now: RoomClientState): void {
    const claim = openClaim(now);
    if (!claim) {
      notify('claim', null);
      return;
    }
    const answer = (allow: boolean) => () => send({ type: 'answer-claim', person: claim.id, allow });
    const [asker, owner] = [nameOf(now.room, claim.id), nameOf(now.room, claim.claims)];
    notify('claim', {
      text: t`${asker} asks to take over ${owner}'s place, on another device. Allow it only if that is ${owner}.`,
      actions: [
        {
          label: t({
            comment: "Allow a person's seat and wins to move to another device.",
            message: `Move the place`,
          }),
          run: answer(true),
        },
        { label: t({ comment: 'A button: say no.', message: `Refuse` }), run: answer(false) },
      ],
      // Otherwise the other device would wait for an answer for ever.
      onDismiss: answer(false),
    });
  }

  const stop = state.subscribe((now, before) => {
    const { room, you } = now;
    document.title = turnTitle(now, title);
    if (room === before.room) return;
    if (room.host !== before.room.host) {
      notifyBriefly(
        'host',
        room.host === you
          ? t`You are now the host.`
          : t`${{ name: nameOf(room, room.host) }} is now the host.`,
      );
    }
    const [claim, earlier] = [openClaim(now), openClaim(before)];
    if (claim?.id !== earlier?.id || claim?.claims !== earlier?.claims) askHost(now);
    if (ownClaim(before) && !ownClaim(now)) {
      const moved = you !== before.you;
      notifyBriefly(
        'claim',
        moved
          ? t`You are now playing as ${{ name: nameOf(room, you) }}.`
          : t`The place has not been moved. You can ask again.`,
      );
    }
  });
  askHost(state.getState());
  return () => {
    stop();
    notify('claim', null);
    document.title = title;
  };
}
