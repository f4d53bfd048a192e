import { expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { watchSavedMatch } from '../../src/app/match/watch-saved-match';
import { MAX_MOVES } from '../../src/match/record';
import { notify } from '../../src/ui/Notices';

vi.mock('../../src/app/navigation', () => ({ navigate() {} }));
vi.mock('../../src/ui/Notices', () => ({ notify: vi.fn() }));

test('the limit on moves is announced once the last move has been shown, until the match is left', () => {
  const record = { moves: new Array(MAX_MOVES - 1) };
  const progress = createStore(() => ({ busy: false, outcome: null }));
  const stop = watchSavedMatch({ key: 'match/long' }, record, { progress });
  record.moves.push({});
  progress.setState({ busy: true });
  expect(notify).not.toHaveBeenCalled();
  progress.setState({ busy: false });
  stop();
  expect(notify.mock.calls.map(([, notice]) => notice)).toEqual([
    { text: expect.stringContaining('limit of 100,000 moves') },
    null,
  ]);
});
