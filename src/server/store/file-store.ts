/**
 * Saves rooms in files. Each process has a folder, with a `lease` file and a folder for each of its rooms:
 *
 *     rooms/PID.ID.MACHINE/CODE/log.jsonl
 *
 * A process claims a room by moving the room's folder into its own. Only one move can succeed, and the earlier
 * owner then finds that its path is gone.
 */
import { appendFileSync, constants, existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { CannotStart, type ServerDeps } from '../deps';
import { type Claim, LEASE_MS, type RoomLog, type RoomStore, StoreFailure } from './room-store';

const [LOG, LEASE] = ['log.jsonl', 'lease'];
const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };
const PRIVATE_FILE = { mode: 0o600 };
const SWEEP_MS = 3_600_000;
/** It doesn't create the file, as one that is missing has lost its earlier lines. */
const APPEND = constants.O_WRONLY | constants.O_APPEND;
const MACHINE = encodeURIComponent(hostname());

function fail({ code, message }: NodeJS.ErrnoException): never {
  throw new StoreFailure(code === 'ENOSPC' || code === 'EDQUOT' ? 'disk-full' : 'disk-fault', message);
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}

async function msSinceChange(path: string): Promise<number> {
  return Date.now() - ((await fs.stat(path).catch(unlessMissing))?.mtimeMs ?? -Infinity);
}

/** A killed process leaves its lease behind. On this machine, its id shows at once that it has gone. */
function hasExited(owner: string): boolean {
  const [pid, , ...machine] = owner.split('.');
  if (machine.join('.') !== MACHINE) return false;
  try {
    // Signal 0 only asks. In a container, the server has the same id after every restart.
    return process.kill(Number(pid), 0) && Number(pid) === process.pid;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

export async function openFileStore(
  dataDir: string,
  processId: string,
  { clock, limits }: Pick<ServerDeps, 'clock' | 'limits'>,
): Promise<RoomStore> {
  const root = join(dataDir, 'rooms');
  const self = `${process.pid}.${processId}.${MACHINE}`;
  const namesIn = async (folder: string): Promise<string[]> =>
    (await fs.readdir(folder).catch(unlessMissing)) ?? [];
  let cancelSweep: (() => void) | undefined;

  async function ownerOf(code: string): Promise<string | undefined> {
    return (await namesIn(root)).find((owner) => existsSync(join(root, owner, code)));
  }

  async function takeLease(): Promise<void> {
    await fs.mkdir(join(root, self), PRIVATE_FOLDER);
    await fs.writeFile(join(root, self, LEASE), '', PRIVATE_FILE);
  }

  function logOf(code: string): RoomLog {
    const path = join(root, self, code, LOG);
    let file: fs.FileHandle | undefined;

    async function close(): Promise<void> {
      const closing = file?.close();
      file = undefined;
      await closing;
    }

    async function append(line: string): Promise<'saved' | 'incomplete'> {
      file ??= await fs.open(path, APPEND).catch(unlessMissing);
      // Once the system has the line, it outlives this process. That takes microseconds, so it needs no thread.
      if (file) appendFileSync(file.fd, `${line}\n`);
      // Asked after the write: a process that moves the folder any later will read this line.
      return file && existsSync(path) ? 'saved' : 'incomplete';
    }

    async function replace(line: string): Promise<'saved' | 'lost'> {
      await close();
      if (!existsSync(dirname(path))) {
        if (await ownerOf(code)) return 'lost';
        await fs.mkdir(dirname(path), PRIVATE_FOLDER);
      }
      await fs.writeFile(`${path}.new`, `${line}\n`, { ...PRIVATE_FILE, flush: true });
      await fs.rename(`${path}.new`, path);
      return 'saved';
    }

    async function remove(): Promise<void> {
      await close();
      await fs.rm(dirname(path), { recursive: true, force: true });
    }

    return {
      append: (line) => append(line).catch(fail),
      replace: (line) => replace(line).catch(fail),
      release: () => close().catch(fail),
      remove: () => remove().catch(fail),
    };
  }

  async function create(code: string): Promise<RoomLog | 'code-in-use'> {
    if (await ownerOf(code)) return 'code-in-use';
    await takeLease();
    await fs.mkdir(join(root, self, code), PRIVATE_FOLDER);
    return logOf(code);
  }

  async function claim(code: string): Promise<Claim> {
    const owner = await ownerOf(code);
    if (!owner) return { status: 'missing' };
    if (owner !== self && !hasExited(owner) && (await msSinceChange(join(root, owner, LEASE))) < LEASE_MS) {
      return { status: 'owned', owner };
    }
    await takeLease();
    const folder = join(root, self, code);
    await fs.rename(join(root, owner, code), folder).catch(unlessMissing);
    if (!existsSync(folder)) return { status: 'unsure' };
    const text = await fs.readFile(join(folder, LOG), 'utf8').catch(unlessMissing);
    // A kill can cut the last line short, and a power cut can leave zeros where the last lines were.
    const lines = text?.split('\0')[0].split('\n').slice(0, -1) ?? [];
    if (lines.length > 0) return { status: 'claimed', log: logOf(code), lines };
    await logOf(code).remove();
    return { status: 'missing' };
  }

  /** A process that finds its lease run out was hung or asleep, and another may have taken its rooms. */
  async function renewLease(): Promise<'kept' | 'doubted'> {
    const age = await msSinceChange(join(root, self, LEASE));
    if (age > LEASE_MS / 4) await takeLease();
    return age < LEASE_MS ? 'kept' : 'doubted';
  }

  /** No room outlasts `maxRoomAgeMs`, so nobody wants anything that has been untouched for that long. */
  async function sweep(): Promise<void> {
    cancelSweep = clock.after(SWEEP_MS, () => sweep().catch(() => undefined));
    for (const owner of (await namesIn(root)).filter((name) => name !== self)) {
      for (const name of await namesIn(join(root, owner))) {
        const path = join(root, owner, name);
        if ((await msSinceChange(path)) > limits.maxRoomAgeMs)
          await fs.rm(path, { recursive: true, force: true });
      }
      // It fails, as it should, for a folder that still has something in it.
      if (hasExited(owner) || (await msSinceChange(join(root, owner))) > limits.maxRoomAgeMs) {
        await fs.rmdir(join(root, owner)).catch(() => undefined);
      }
    }
  }

  await takeLease()
    .then(sweep)
    .catch(({ message }) => {
      throw new CannotStart(
        `Rooms can't be saved in ${dataDir} (${message}). Choose another folder with --data-dir, or add --no-save.`,
      );
    });
  return {
    isDurable: true,
    create: (code) => create(code).catch(fail),
    claim: (code) => claim(code).catch(fail),
    has: (code) => ownerOf(code).then(Boolean, fail),
    // With no rooms there is nothing to keep, so an idle server leaves the disk alone.
    renewLease: async (rooms) => (rooms > 0 ? renewLease().catch(fail) : 'kept'),
    async close() {
      cancelSweep?.();
      await fs
        .rm(join(root, self, LEASE))
        .then(() => fs.rmdir(join(root, self)))
        .catch(() => undefined);
    },
  };
}
