import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, type RedisOptions } from 'ioredis';
import { CannotStart } from './listen';

export interface Backend {
  presence: Presence;
  driver: MatchMakerDriver;
  reachable(): boolean;
  close(): Promise<void>;
}

/** The connections need error listeners and a status check, but neither Colyseus package has a public way to reach them. */
function connectionsOf(...holders: object[]): Redis[] {
  return holders.flatMap(Object.values).filter((value) => value instanceof Redis);
}

export async function connectRedis(url: string, log: (line: string) => void): Promise<Backend> {
  const trial = new Redis(url, { lazyConnect: true, retryStrategy: () => null });
  let cause: Error | undefined;
  trial.on('error', (error) => {
    cause ??= error;
  });
  try {
    await trial.connect();
    await trial.ping();
  } catch (error) {
    throw new CannotStart(
      `Redis at ${new URL(url).host} can't be used: ${(cause ?? (error as Error)).message}.`,
    );
  } finally {
    trial.disconnect();
  }

  // Colyseus leaves many commands unawaited, so in an outage they must queue, not fail and end the process.
  const { host, port, username, password, db, tls } = trial.options;
  const options: RedisOptions = { host, port, username, password, db, tls, maxRetriesPerRequest: null };
  const presence = new RedisPresence(options);
  const driver = new RedisDriver(options);
  const connections = connectionsOf(presence, driver);
  const reachable = (): boolean => connections.every(({ status }) => status === 'ready');
  let complained = false;
  for (const connection of connections) {
    connection.on('error', ({ message }) => {
      if (!complained)
        log(`Redis can't be reached (${message}). Rooms keep playing, but nobody can join one.`);
      complained = true;
    });
    connection.on('ready', () => {
      complained &&= !reachable();
    });
  }
  await Promise.all(connections.map((connection) => connection.ping()));
  return {
    presence,
    driver,
    reachable,
    async close() {
      // `quit` waits for the last saves to be written.
      if (reachable()) await Promise.all(connections.map((connection) => connection.quit()));
      else for (const connection of connections) connection.disconnect();
    },
  };
}
