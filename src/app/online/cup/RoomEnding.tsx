import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { tieOf } from '../../../cup/standings';
import { useLanguage } from '../../../i18n/use-language';
import type { RoomClient } from '../../../net/room-client';
import { CupEnding } from '../../cup/ending/CupEnding';
import type { ShownEnding } from '../../cup/ending/shown-ending';
import { JunkButtons } from '../junk/JunkButtons';
import { TossedJunk } from '../junk/TossedJunk';
import { canSeeBigScreen, entrantsAt } from '../people/people';

interface RoomEndingProps {
  client: RoomClient;
  ending: ShownEnding;
  hasScene: boolean;
  onLeave(): void;
}

export function RoomEnding({ client, ending, hasScene, onLeave }: RoomEndingProps): ReactNode {
  useLanguage();
  const { state, send } = client;
  const { room, you } = useStore(state);
  const { cup } = room;
  useEffect(() => void (cup && ending.update(cup)), [cup, ending]);
  if (!cup) return null;
  const [isHost, here] = [you === room.host, entrantsAt(room, you)];
  const mayThrow = isHost || tieOf(cup).some(({ entrant }) => here.includes(entrant.id));
  const { minutes, headStarts } = cup;
  const actions = isHost
    ? [
        { label: t`Another cup`, run: () => send({ type: 'cup-start', minutes, headStarts }) },
        { label: t`Back to the room`, run: () => send({ type: 'cup-end' }) },
      ]
    : [{ label: t`Leave the room`, run: onLeave }];
  return (
    <CupEnding
      {...{ ending, hasScene, here, actions }}
      onThrow={mayThrow ? () => send({ type: 'cup-throw' }) : undefined}
    >
      {hasScene ? <TossedJunk client={client} /> : canSeeBigScreen(room) && <JunkButtons client={client} />}
    </CupEnding>
  );
}
