/** What `/health` says, and how one process asks another for it when Redis can't carry the question. */
import type { ServerProcess } from './room-store';

export interface Health {
  status: 'ok' | 'stopping' | 'no-redis' | 'not-saving';
  rooms: number;
  connections: number;
}

/** Names the process that answers, as a new one may have taken a dead one's port. */
export const PROCESS_HEADER = 'Dumpster-Dice-Process';

const ANSWER_MS = 1500;

/** `gone` is certain. A `silent` process may be dead, hung, or only out of reach. */
export async function askHealth(
  other: ServerProcess,
  self: ServerProcess,
): Promise<Health | 'gone' | 'silent'> {
  const address = other.machine === self.machine ? other.localAddress : other.address;
  if (!address) return 'silent';
  try {
    const response = await fetch(`http://${address}/health`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const body = await response.text();
    return response.headers.get(PROCESS_HEADER) === other.id ? JSON.parse(body) : 'gone';
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    return cause?.code === 'ECONNREFUSED' ? 'gone' : 'silent';
  }
}
