/** Where rooms are saved. Each room is a log of lines, which only the room's one owner can write. */
import type { SaveProblem } from '../../net/save-problems';

/** The store can't be read or written just now. `message` is the system's own account, for the server's log. */
export class StoreFailure extends Error {
  constructor(
    readonly problem: SaveProblem,
    message: string,
  ) {
    super(message);
  }
}

/** `lost` means that another process owns the room now, so nobody may be told of the write. */
export interface RoomLog {
  /** `incomplete` means that the store has lost earlier lines, so the log must be replaced. */
  append(line: string): Promise<'saved' | 'lost' | 'incomplete'>;
  /** Makes this line the whole log, in one step. */
  replace(line: string): Promise<'saved' | 'lost'>;
  /** Leaves the room saved, for any process to claim. */
  release(): Promise<void>;
  remove(): Promise<void>;
}

export type Claim =
  | { status: 'claimed'; log: RoomLog; lines: string[] }
  /** Another process that is still running has the room. */
  | { status: 'owned'; owner: string }
  /** `unsure` means that it is worth asking again in a moment. */
  | { status: 'missing' | 'unsure' };

/** Every promise here and in `RoomLog` may reject with a `StoreFailure`. */
export interface RoomStore {
  /** Whether rooms outlive the process. */
  isDurable: boolean;
  /** `address` is the IP address that opens the room. */
  create(code: string, address: string): Promise<RoomLog | 'code-in-use' | 'too-many-rooms'>;
  /** Takes a room that this process is not running, unless another process is. */
  claim(code: string): Promise<Claim>;
  /** Null means that it is worth asking again in a moment. */
  has(code: string): Promise<boolean | null>;
  /**
   * Call it every `RENEW_MS`, or other processes may take this one's rooms. `doubted` means that the store may have
   * lost some of them, or given them to another process, so that each must be saved again.
   */
  renewLease(rooms: number): Promise<'kept' | 'doubted'>;
  close(): Promise<void>;
}

export const RENEW_MS = 500;
export const LEASE_MS = 6000;

const saved = async (): Promise<'saved'> => 'saved';
const nothing = async (): Promise<void> => {};

/** For `--no-save`. */
export const NO_STORE: RoomStore = {
  isDurable: false,
  create: async () => ({ append: saved, replace: saved, release: nothing, remove: nothing }),
  claim: async () => ({ status: 'missing' }),
  has: async () => false,
  renewLease: async () => 'kept',
  close: nothing,
};
