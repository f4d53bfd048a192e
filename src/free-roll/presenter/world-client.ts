import type { Command, StepReply, StepRequest } from '../world/protocol';

/** The connection to a world, which in the page is a worker. */
export interface WorldPort {
  post(request: StepRequest): void;
  close(): void;
}

export type OpenWorld = (onReply: (reply: StepReply) => void) => WorldPort;

/** A reply may take this share of a frame, so that it is ready for the next. */
const FRAME_SHARE = 0.8;
const LEAST_BUDGET_MS = 8;
/** Time that the world hasn't caught up with is forgotten beyond this. */
const MOST_SECONDS_OWED = 0.25;
/** Only the latest of a run of these matters. */
const CONTINUOUS: readonly Command['type'][] = [
  'move-hand',
  'aim',
  'move-bucket',
  'tilt-bucket',
  'hold-lid',
  'hold-dumpster',
];

/** Sends commands and time to the world, with one request under way at once. */
export class WorldClient {
  private readonly port: WorldPort;
  private queue: Command[] = [];
  private secondsOwed = 0;
  private isWaiting = false;
  private atRest = true;

  constructor(open: OpenWorld, onReply: (reply: StepReply) => void) {
    this.port = open((reply) => {
      this.isWaiting = false;
      this.atRest = reply.status.atRest;
      if (this.atRest) this.secondsOwed = 0;
      onReply(reply);
      if (this.atRest && this.queue.length > 0) this.request(0, LEAST_BUDGET_MS);
    });
  }

  /** Asks for the first snapshot. */
  start(): void {
    this.request(0, LEAST_BUDGET_MS);
  }

  /** Whether the world needs more time. */
  get isRunning(): boolean {
    return !this.atRest;
  }

  send(command: Command): void {
    const isContinuous = CONTINUOUS.includes(command.type);
    if (isContinuous && this.queue.at(-1)?.type === command.type) this.queue.pop();
    this.queue.push(command);
    // A pointer reports far more often than the world steps, so its moves wait for the frame.
    if (this.atRest || !isContinuous) this.request(0, LEAST_BUDGET_MS);
  }

  /** Call on each frame, with the time since the last. */
  advance(seconds: number): void {
    if (this.atRest) return;
    this.secondsOwed = Math.min(MOST_SECONDS_OWED, this.secondsOwed + seconds);
    if (this.isWaiting || this.secondsOwed === 0) return;
    const owed = this.secondsOwed;
    this.secondsOwed = 0;
    this.request(owed, Math.max(LEAST_BUDGET_MS, seconds * 1000 * FRAME_SHARE));
  }

  close(): void {
    this.port.close();
  }

  private request(seconds: number, budgetMs: number): void {
    if (this.isWaiting) return;
    this.isWaiting = true;
    this.port.post({ commands: this.queue.splice(0), seconds, budgetMs });
  }
}
