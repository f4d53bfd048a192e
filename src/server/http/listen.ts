import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A mistake in the server's set-up, with a message for the person who started it. */
export class CannotStart extends Error {}

function explain({ code, message }: NodeJS.ErrnoException, host: string, ports: string): string {
  if (code === 'EADDRINUSE') return `${ports} in use. Choose another with --port.`;
  if (code === 'EACCES') return `${ports} not open to this user. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `"${host}" is not an address of this machine. Give --host one that is, or 0.0.0.0 for all.`;
  }
  return `The server can't listen on ${host}: ${message}.`;
}

/** Listens on `port`, or on the first free one of the `spare` after it. */
export async function listen(
  server: Server,
  host: string,
  port: number,
  spare: number,
): Promise<AddressInfo> {
  for (let trying = port; ; trying++) {
    try {
      await once(server.listen(trying, host), 'listening');
      return server.address() as AddressInfo;
    } catch (caught) {
      const error = caught as NodeJS.ErrnoException;
      if (error.code === 'EADDRINUSE' && trying < port + spare) continue;
      const ports = trying > port ? `Ports ${port} to ${trying} are` : `Port ${port} is`;
      throw new CannotStart(explain(error, host, ports));
    }
  }
}
