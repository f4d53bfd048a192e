/** Colyseus's Redis presence, made safe for a Redis that comes and goes. */
import { isIP } from 'node:net';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, type RedisOptions } from 'ioredis';
import { CannotStart } from '../deps';

/** While a connection is down its commands fail at once, and are never sent late. */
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

function optionsFor(url: string): RedisOptions {
  const { options } = new Redis(url, OPTIONS);
  // A host that serves many databases at one address tells them apart by this name (SNI).
  const servername = isIP(options.host ?? '') ? undefined : options.host;
  return { ...options, tls: options.tls && { servername } };
}

/** Colyseus doesn't catch a failure of these three. With it caught here, a call to another process times out. */
export class Presence extends RedisPresence {
  readonly commands = this.pub as Redis;
  readonly subscriber = this.sub as Redis;

  override subscribe(topic: string, callback: () => void): Promise<this> {
    return super.subscribe(topic, callback).catch(() => this);
  }

  override unsubscribe(topic: string, callback?: () => void): Promise<this> {
    return super.unsubscribe(topic, callback).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => undefined);
  }

  disconnect({ reconnect }: { reconnect: boolean }): void {
    for (const connection of [this.commands, this.subscriber]) connection.disconnect(reconnect);
  }
}

export async function connectPresence(url: string): Promise<Presence> {
  const presence = new Presence(optionsFor(url));
  let cause: Error | undefined;
  const connecting = [presence.commands, presence.subscriber].map(async (connection) => {
    await connection.on('error', (error) => (cause ??= error)).connect();
    await connection.ping();
  });
  await Promise.all(connecting).catch((error) => {
    presence.disconnect({ reconnect: false });
    throw new CannotStart(`Redis at ${new URL(url).host} can't be used: ${(cause ?? error).message}.`);
  });
  return presence;
}
