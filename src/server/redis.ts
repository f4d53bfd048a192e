/** The two connections to Redis. While one is down its commands fail at once, and are never sent late. */
import { Redis, type RedisOptions, ReplyError } from 'ioredis';
import { CannotStart } from './http/listen';

export interface RedisConnections {
  commands: Redis;
  /** A connection that has subscribed can do nothing else. */
  subscriber: Redis;
  reachable(): boolean;
  close(): void;
}

/** Redis could not be reached, or it refused the command. */
export class RedisFailure extends Error {
  readonly refused: boolean;

  constructor(cause: Error) {
    // An error in a script ends with the script's hash and line.
    super(cause.message.replace(/\.? script: .*$|\.$/s, ''));
    this.refused = cause instanceof ReplyError;
  }
}

const OPTIONS: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  retryStrategy: () => 200,
  connectTimeout: 2000,
  // A cut line may never close its socket.
  socketTimeout: 3000,
};

export async function connectRedis(url: string): Promise<RedisConnections> {
  const both = [new Redis(url, OPTIONS), new Redis(url, OPTIONS)];
  const close = (): void => {
    for (const connection of both) connection.disconnect();
  };
  let cause: Error | undefined;
  for (const connection of both) {
    connection.on('error', (error) => {
      cause ??= error;
    });
  }
  try {
    await Promise.all(both.map((connection) => connection.connect().then(() => connection.ping())));
  } catch (error) {
    close();
    throw new CannotStart(
      `Redis at ${new URL(url).host} can't be used: ${(cause ?? (error as Error)).message}.`,
    );
  }
  const [commands, subscriber] = both;
  return { commands, subscriber, reachable: () => both.every(({ status }) => status === 'ready'), close };
}
