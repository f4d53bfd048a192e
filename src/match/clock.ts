/** Time, passed in so that tests can bring their own. */
export interface Clock {
  /** Milliseconds, on the same scale as input events' timestamps. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
  /** Calls when the next frame is being made. */
  nextFrame(call: () => void): void;
}
