import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { RoomView } from '../../net/reports';
import type { Visit } from '../../net/room-client';

type Choice = Pick<RoomView, 'game' | 'options'>;

/** A slider changes far more often than a server will listen. */
const SETTLE_MS = 120;
const ECHO_MS = 1500;

/** The room's game and options, with the host's changes showing at once. `flush` sends any still held back. */
export function useChoice(visit: Visit): { choice: Choice; choose(next: Choice): void; flush(): void } {
  const { game, options } = useStore(visit.state, (state) => state.room);
  const [draft, setDraft] = useState<Choice | null>(null);
  const sendUnsent = useRef<() => void>(undefined);

  useEffect(() => {
    if (!draft) return undefined;
    sendUnsent.current = () => {
      sendUnsent.current = undefined;
      visit.say({ type: 'choose', ...draft });
    };
    const timers = [
      setTimeout(() => sendUnsent.current?.(), SETTLE_MS),
      setTimeout(() => setDraft(null), ECHO_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [draft, visit]);

  return { choice: draft ?? { game, options }, choose: setDraft, flush: () => sendUnsent.current?.() };
}
