/** The room that a server on one port was last opened to the network for: by `--party`, or by the lobby's button. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCode } from '../../net/codes';
import type { RoomStore } from './room-store';

interface NotedRoom {
  /** Its code, if the room is still saved. */
  read(store: RoomStore): Promise<string | null>;
  write(code: string | null): void;
}

/** With no data folder, nothing is noted. */
export function notedRoom(dataDir: string | undefined, kind: 'party' | 'wifi', port: number): NotedRoom {
  const path = dataDir && join(dataDir, 'rooms', `${kind}-${port}`);
  return {
    async read(store) {
      const code = path && existsSync(path) ? readCode(readFileSync(path, 'utf8')) : null;
      return code && (await store.has(code)) ? code : null;
    },
    write(code) {
      try {
        if (path && code) writeFileSync(path, code, { mode: 0o600 });
        else if (path) rmSync(path, { force: true });
      } catch {
        // Then saving the room fails too, and that is reported.
      }
    },
  };
}
