import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RoomClient } from '../../../net/room-client';
import { isSeated } from '../people/people';

/** For someone who is watching a match. */
export function SitNext({ client }: { client: RoomClient }): ReactNode {
  const seated = useStore(client.state, ({ room, you }) => isSeated(room, you));
  return (
    <button type="button" aria-pressed={seated} onClick={() => client.send({ type: 'sit', seated: !seated })}>
      {seated ? t`You have a seat in the next match` : t`Take a seat in the next match`}
    </button>
  );
}
