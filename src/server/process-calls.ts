/** Calls from one process to another, through a Redis channel for each process. */
import type { ServerDeps } from './deps';
import type { RedisConnections } from './redis';
import { KEY_PREFIX } from './room-scripts';

const ANSWER_MS = 2000;

type Envelope<Call, Answer> = { number: number } & ({ from: string; call: Call } | { answer: Answer | null });

export interface ProcessCalls<Call, Answer> {
  /** Resolves with null if the process is not listening, or doesn't answer in time. */
  call(processId: string, call: Call): Promise<Answer | null>;
}

const channelOf = (processId: string): string => `${KEY_PREFIX}calls:${processId}`;

export function createProcessCalls<Call, Answer>(
  { commands, subscriber }: RedisConnections,
  self: string,
  clock: ServerDeps['clock'],
  handle: (call: Call) => Promise<Answer | null>,
): ProcessCalls<Call, Answer> {
  const waiting = new Map<number, (answer: Answer | null) => void>();
  let calls = 0;

  /** Resolves with how many heard it. Redis keeps nothing for a process that is not listening. */
  function send(to: string, envelope: Envelope<Call, Answer>): Promise<number> {
    return commands.publish(channelOf(to), JSON.stringify(envelope)).catch(() => 0);
  }

  subscriber.on('message', async (_channel, text) => {
    const { number, ...envelope }: Envelope<Call, Answer> = JSON.parse(text);
    if ('answer' in envelope) waiting.get(number)?.(envelope.answer);
    else await send(envelope.from, { number, answer: await handle(envelope.call) });
  });

  return {
    call: (processId, call) =>
      new Promise((resolve) => {
        const number = ++calls;
        const cancel = clock.after(ANSWER_MS, () => settle(null));
        function settle(answer: Answer | null): void {
          cancel();
          waiting.delete(number);
          resolve(answer);
        }
        waiting.set(number, settle);
        void send(processId, { number, from: self, call }).then((heard) => heard === 0 && settle(null));
      }),
  };
}

/** Listens for this process's calls, now and after every reconnection. */
export async function subscribeToCalls({ subscriber }: RedisConnections, self: string): Promise<void> {
  await subscriber.subscribe(channelOf(self));
  subscriber.on('ready', () =>
    subscriber.subscribe(channelOf(self)).catch(() => subscriber.disconnect(true)),
  );
}
