/** Carries what the big screen has shown, and when, to the controllers that are played while watching it. */
import type { Clock } from '../match/clock';
import type { ClientMessage, Displayed } from './client-messages';
import type { PersonId } from './lobby-seat';
import { createServerClock } from './server-clock';
import type { RoomView, ServerMessage } from './server-messages';

/** On either side of it, times are on the page's own clock. */
export interface BigScreenLink {
  /** Does nothing unless this page is the big screen, and someone has a controller. */
  report(displayed: Displayed): void;
  subscribe(listener: (displayed: Displayed) => void): () => void;
  /** For the room client, which passes on every message from the server. */
  receive(message: ServerMessage): void;
  /** For the room client, when the connection has gone. */
  stop(): void;
}

function roleOf({ people, bigScreen }: RoomView, you: PersonId): 'screen' | 'controller' | null {
  const controllers = people.filter(({ device }) => device === 'controller');
  if (bigScreen === null || controllers.length === 0) return null;
  if (bigScreen === you) return 'screen';
  return controllers.some(({ id }) => id === you) ? 'controller' : null;
}

export function createBigScreenLink(
  clock: Pick<Clock, 'now' | 'after'>,
  send: (message: ClientMessage) => void,
): BigScreenLink {
  const serverClock = createServerClock(clock, (sent) => send({ type: 'clock', sent }));
  const listeners = new Set<(displayed: Displayed) => void>();
  let you: PersonId = 0;
  let role: ReturnType<typeof roleOf> = null;

  /** `direction` is 1 toward the server's clock, and -1 from it. Null if the offset is not known yet. */
  function shifted(displayed: Displayed, direction: 1 | -1): Displayed | null {
    if (displayed.type === 'displayed-moves') return displayed;
    const { offset } = serverClock;
    return offset === null ? null : { ...displayed, at: displayed.at + direction * offset };
  }

  function takeRole(next: typeof role): void {
    if (next === role) return;
    role = next;
    if (role) serverClock.start();
    else serverClock.stop();
  }

  return {
    report(displayed) {
      const message = role === 'screen' && shifted(displayed, 1);
      if (message) send(message);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    receive(message) {
      if (message.type === 'welcome') you = message.you;
      if (message.type === 'welcome' || message.type === 'room') takeRole(roleOf(message.room, you));
      else if (message.type === 'clock') serverClock.receive(message);
      else if (message.type === 'displayed-moves' || message.type === 'displayed-round') {
        const displayed = shifted(message, -1);
        if (displayed) for (const listener of listeners) listener(displayed);
      }
    },
    stop: () => takeRole(null),
  };
}
