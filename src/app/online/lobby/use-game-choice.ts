import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { RoomClient } from '../../../net/room-client';
import type { RoomView } from '../../../net/server-messages';

type Choice = Pick<RoomView, 'game' | 'options'>;

/** Changes are debounced, as a slider would exceed the server's rate limit. */
const SETTLE_MS = 120;
/** How long the host's own change is shown while the server confirms it. */
const ECHO_MS = 1500;

/** The room's game and options. The host's changes show at once, and `flush` sends any that are still waiting. */
export function useGameChoice(client: RoomClient): {
  choice: Choice;
  choose(next: Choice): void;
  flush(): void;
} {
  const { game, options } = useStore(client.state, (state) => state.room);
  const [draft, setDraft] = useState<Choice | null>(null);
  const sendUnsent = useRef<() => void>(undefined);

  useEffect(() => {
    if (!draft) return undefined;
    sendUnsent.current = () => {
      sendUnsent.current = undefined;
      client.send({ type: 'choose', ...draft });
    };
    const timers = [
      setTimeout(() => sendUnsent.current?.(), SETTLE_MS),
      setTimeout(() => setDraft(null), ECHO_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [draft, client]);

  return { choice: draft ?? { game, options }, choose: setDraft, flush: () => sendUnsent.current?.() };
}
