import { expect, test } from 'vitest';
import { FRAME_MARK, framesIn } from '../../bench/frame-trace';

test("a frame's script time counts nested calls once, and no other thread", () => {
  const mark = (ms) => ({
    name: 'TimeStamp',
    pid: 1,
    tid: 1,
    ts: 1000 * ms,
    args: { data: { message: FRAME_MARK } },
  });
  const call = (ms, length, tid = 1) => ({
    name: 'FunctionCall',
    pid: 1,
    tid,
    ts: 1000 * ms,
    dur: 1000 * length,
  });
  const events = [
    mark(1),
    mark(17),
    mark(50),
    call(0, 3),
    call(5, 4),
    call(6, 1),
    call(16, 2),
    call(20, 9, 2),
  ];
  expect(framesIn(events)).toEqual([
    { gapMs: 16, scriptMs: 7 },
    { gapMs: 33, scriptMs: 1 },
  ]);
});
