import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { CannotStart } from '../deps';
import { ALL_ADDRESSES } from './addresses';

const PROBE_MS = 1000;

export class PortInUse extends CannotStart {
  /** `url` reaches whatever has the port. */
  constructor(
    port: number,
    readonly url: string,
  ) {
    super(
      `Port ${port} is in use by another program. Stop that program, or choose another port with --port. ` +
        "A browser keeps saved games separately for each port, so on a new port you won't see your earlier ones.",
    );
  }
}

/**
 * macOS and Windows let one program listen on 127.0.0.1 while another has the same port on 0.0.0.0, so listening
 * doesn't show that a port is free. A connection to loopback reaches either of them.
 */
async function isAnswering(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(PROBE_MS) });
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EACCES') return `Port ${port} is not open to this user. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `"${host}" is not an address of this machine. Give --host one that is, or 0.0.0.0 for all.`;
  }
  return `The server can't listen on ${host}: ${message}.`;
}

/** It never moves to another port, where the player's browser would have none of their saves. */
export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  const near = ALL_ADDRESSES.includes(host) ? '127.0.0.1' : host;
  const inUse = new PortInUse(port, `http://${near.includes(':') ? `[${near}]` : near}:${port}/`);
  if (port !== 0 && near === '127.0.0.1' && (await isAnswering(near, port))) throw inUse;
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? inUse : new CannotStart(explain(error, host, port));
  });
  return server.address() as AddressInfo;
}
