/** Reads frame times and script times from one of Chromium's traces. */

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds, as is `dur`. */
  ts: number;
  dur?: number;
  args?: { data?: { message?: string } };
}

export interface Frame {
  /** Since the frame before. */
  gapMs: number;
  /** All the script that the page's main thread ran in that time: drawing, React, timers and messages. */
  scriptMs: number;
}

/** What the page passes to `console.timeStamp` on each frame that it draws. */
export const FRAME_MARK = 'frame drawn';
const SCRIPT = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript'];

export function framesIn(events: TraceEvent[]): Frame[] {
  const inOrder = events.toSorted((a, b) => a.ts - b.ts);
  const marks = inOrder.filter(({ args }) => args?.data?.message === FRAME_MARK);
  // One call can be inside another, so each counts only for the time after those before it have ended.
  let busyUntil = 0;
  const spans = inOrder
    .filter(({ name, pid, tid }) => SCRIPT.includes(name) && pid === marks[0]?.pid && tid === marks[0].tid)
    .map(({ ts, dur = 0 }) => {
      const from = Math.max(ts, busyUntil);
      busyUntil = Math.max(ts + dur, busyUntil);
      return [from, busyUntil];
    });
  return marks.slice(1).map(({ ts: end }, index) => {
    const start = marks[index].ts;
    const script = spans.reduce(
      (sum, [from, to]) => sum + Math.max(0, Math.min(to, end) - Math.max(from, start)),
      0,
    );
    return { gapMs: (end - start) / 1000, scriptMs: script / 1000 };
  });
}
