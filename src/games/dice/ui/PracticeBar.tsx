import { type ReactNode, useSyncExternalStore } from 'react';
import type { Session } from '../../../match/session';
import { useKeyCap } from '../../../ui/use-keys';
import { useSettings } from '../../../ui/use-settings';
import { type Lesson, lessonOf } from '../driver/practice';
import type { VolleyTypes } from '../protocol';

interface PracticeBarProps {
  session: Session<VolleyTypes>;
  onDone(): void;
}

/** The coach's words, which follow the learner's own moves. */
export function PracticeBar({ session, onDone }: PracticeBarProps): ReactNode {
  const record = session.record();
  const lesson = useSyncExternalStore(session.subscribe, () => (record ? lessonOf(record) : 'done'));
  const [keys] = useSettings().controls;
  const keyCap = useKeyCap();
  const words: Record<Lesson, string> = {
    dash: `1 of 3. Your number will be free. Wait for GO, then press ${keyCap(keys.dash)} to DASH it onto the lid.`,
    dump: `2 of 3. Now your number will be taken. On GO, press ${keyCap(keys.dump)} to DUMP it.`,
    caught: '3 of 3. The raccoon is watching. This once, keep your hands off and see what waiting costs.',
    done: 'Waiting costs five dice. So DASH when it fits, DUMP when it does not, and be quick.',
  };
  return (
    <section className="bar coach" aria-label="Practice">
      <p role="status">{words[lesson]}</p>
      <button type="button" className={lesson === 'done' ? 'primary' : undefined} onClick={onDone}>
        {lesson === 'done' ? 'Play for real' : 'Skip the practice'}
      </button>
    </section>
  );
}
