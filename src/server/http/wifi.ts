/** Opens a server that listens only to its own machine to the local network, for as long as one room needs it. */
import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, type Server, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { LinkAddress } from '../../net/link-addresses';
import type { ServerDeps } from '../deps';
import { type Adapters, addressesOf } from './addresses';

export interface Wifi {
  readonly isOpen: boolean;
  /** Where the server is listening because of this. */
  addresses(): LinkAddress[];
  /** It stays open until it is closed, or that room is. */
  open(room: string): Promise<void>;
  /** Also disconnects every page that came by the network. */
  close(): Promise<void>;
}

interface WifiOptions extends Pick<ServerDeps, 'clock' | 'log'> {
  http: HttpServer;
  port: number;
  /** Null if that is not known just now. */
  roomExists(room: string): Promise<boolean | null>;
  /** Called when the room that it was opened for has gone. */
  onRoomGone(): void;
  adapters?(): Adapters;
}

interface Listener {
  link: LinkAddress;
  server: Server;
  sockets: Set<Socket>;
}

/** A laptop may join a network, or change to another, at any time. */
const LOOK_AGAIN_MS = 2000;

/**
 * Each network adapter gets a listener of its own, which hands its connections to the HTTP server. So the listener
 * on loopback is never disturbed, and VPNs and virtual networks stay shut out.
 */
export function createWifi(options: WifiOptions): Wifi {
  const { http, port, clock, log, roomExists, onRoomGone, adapters = networkInterfaces } = options;
  const listeners = new Map<string, Listener>();
  const reported = new Set<string>();
  let room: string | null = null;
  let cancelLook: (() => void) | undefined;
  let latestChange = Promise.resolve();

  async function listenAt(link: LinkAddress): Promise<void> {
    const sockets = new Set<Socket>();
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      sockets.add(socket.on('close', () => sockets.delete(socket)));
      http.emit('connection', socket);
    });
    try {
      await once(server.listen(port, new URL(link.url).hostname), 'listening');
      server.on('error', ({ message }) => log(`A connection failed: ${message}`));
      listeners.set(link.url, { link, server, sockets });
    } catch (error) {
      if (!reported.has(link.url)) log(`The server can't listen at ${link.url}: ${(error as Error).message}`);
      reported.add(link.url);
    }
  }

  async function matchAdapters(): Promise<void> {
    const all = room ? addressesOf({ address: '0.0.0.0', family: 'IPv4', port }, adapters()) : [];
    const wanted = all.flatMap(({ address, kind, adapter }) =>
      kind === 'network' ? [{ url: `http://${address}/`, kind, adapter }] : [],
    );
    for (const [url, { server, sockets }] of listeners) {
      if (wanted.some((link) => link.url === url)) continue;
      listeners.delete(url);
      server.close();
      for (const socket of sockets) socket.destroy();
    }
    for (const link of wanted) if (!listeners.has(link.url)) await listenAt(link);
  }

  async function look(): Promise<void> {
    const asked = room;
    const isGone = asked !== null && (await roomExists(asked).catch(() => null)) === false;
    if (asked !== room) return;
    if (isGone) onRoomGone();
    await change(isGone ? null : room);
  }

  /** Changes are made one after another, so that two quick presses can't leave a listener behind. */
  function change(next: string | null): Promise<void> {
    room = next;
    cancelLook?.();
    if (room) cancelLook = clock.after(LOOK_AGAIN_MS, look);
    latestChange = latestChange
      .then(matchAdapters)
      .catch(({ message }) => log(`The network can't be read: ${message}`));
    return latestChange;
  }

  return {
    get isOpen() {
      return room !== null;
    },
    addresses: () => [...listeners.values()].map(({ link }) => link),
    open: change,
    close: () => change(null),
  };
}
