import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useKeyCap, useKeys } from '../../../../ui/use-keys';
import { peopleOf, useControls } from '../../../../ui/use-players';
import type { LessonId } from '../../driver/lessons';
import type { Practice } from '../../driver/practice';

/** How this learner does each action, as in "drag your die to its slot, or press D". */
interface Instructions {
  dash: string;
  dump: string;
  /** When to act. */
  when: string;
}

function lessonText(lesson: LessonId, { dash, dump, when }: Instructions, coach: string): string {
  const texts: Record<LessonId, string> = {
    landing: `Watch the die with the arrow. When it lands, its ring lights. Only then, DASH it onto the lid: ${dash}.`,
    dash: `A lit slot is free. Your number will be free, so ${when}, DASH: ${dash}.`,
    dump: `Now your number will be on the lid already. So ${when}, DUMP: ${dump}.`,
    beaten: `${coach} will throw your number, and be quicker. DASH anyway: being beaten costs only that die.`,
    spill: 'Your number will be taken. DASH it anyway, this once, and see a second die spill. Then DUMP.',
    'wrong-dump':
      'Your number will be free. DUMP it anyway, this once: you lose that die, and a second one spills.',
    lid: `Only the 4 is free, and ${coach} will throw it. DUMP quickly: that brings the lid down, and shuts ${coach} out.`,
    caught:
      'The raccoon is watching, and your die will fit. This once, do nothing, and see what waiting costs.',
    highest:
      'The highest free number goes on the lid by itself. The 6 is taken, so your 5 will win. Just watch.',
    tie: `You will tie with ${coach} for the highest number. Wait for GO, then DASH first: ${dash}.`,
    'not-tied': 'Now the other two will tie. That is not your race, so keep your hands off.',
  };
  return texts[lesson];
}

function useInstructions(session: Practice['session']): Instructions {
  const { style, hands } = session.options;
  const [keys] = useControls(peopleOf(session));
  const keyCap = useKeyCap();
  const press = (action: 'dash' | 'dump'): string =>
    matchMedia('(pointer: coarse)').matches ? `tap ${action.toUpperCase()}` : `press ${keyCap(keys[action])}`;
  if (style === 'signal') return { dash: press('dash'), dump: press('dump'), when: 'on GO' };
  const or = (action: 'dash' | 'dump'): string => (hands ? '' : `, or ${press(action)}`);
  return {
    dash: `drag it to its slot${or('dash')}`,
    dump: `drag it left into the dumpster${or('dump')}`,
    when: 'when your die lands',
  };
}

export function PracticeBar({ practice, onDone }: { practice: Practice; onDone(): void }): ReactNode {
  const { session, start } = practice;
  const { lesson, number, of, status } = useStore(practice.state);
  const instructions = useInstructions(session);
  const waits = lesson !== null && status !== 'playing';
  useKeys(waits ? { Space: start } : lesson ? {} : { Space: onDone });

  return (
    <section className="bar coach" aria-label="Practice">
      <p role="status">
        {lesson ? (
          <>
            <b>
              {status === 'retry' && 'Not quite. '}Lesson {number} of {of}.
            </b>{' '}
            {lessonText(lesson, instructions, session.setup.seats[1].name)}
          </>
        ) : (
          'That is all there is to it. Read your die, and be quick.'
        )}
      </p>
      {lesson && (
        <button type="button" className="primary" disabled={!waits} onClick={start}>
          {status === 'retry' ? 'Try again' : 'Try it'} <kbd>Space</kbd>
        </button>
      )}
      <button type="button" className={lesson ? undefined : 'primary'} onClick={onDone}>
        {lesson ? 'Skip the practice' : 'Play for real'} {!lesson && <kbd>Space</kbd>}
      </button>
    </section>
  );
}
