import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCode } from '../../net/codes';
import type { RoomStore } from './room-store';

const pathFor = (dataDir: string, port: number): string => join(dataDir, 'rooms', `party-${port}`);

/** The code of the last party on this port, if its room is still saved. */
export async function lastPartyCode(dataDir: string, port: number, store: RoomStore): Promise<string | null> {
  const path = pathFor(dataDir, port);
  const code = existsSync(path) ? readCode(readFileSync(path, 'utf8')) : null;
  return code && (await store.has(code)) ? code : null;
}

export function notePartyCode(dataDir: string, port: number, code: string): void {
  try {
    writeFileSync(pathFor(dataDir, port), code, { mode: 0o600 });
  } catch {
    // Then saving the room fails too, and that is reported.
  }
}
