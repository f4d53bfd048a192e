import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { PracticeTerms } from '../../../../ui/game-screen';
import { useKeyCap, useKeys, usePads } from '../../../../ui/use-keys';
import type { LessonId } from '../../driver/lessons';
import type { Practice } from '../../driver/practice';
import type { Action } from '../../protocol';
import { ActionPicture } from '../ActionPicture';
import { useActionKeys } from './use-action-keys';

/** How this learner does each action, as in "press →, or drag it to its slot". */
interface Instructions extends Record<Action, string> {
  /** When to act. */
  when: string;
  /** Says which die is theirs, if that isn't plain. */
  ownDie: string;
}

/** The action to picture, if the lesson is about one, and what to do. */
function lessonText(
  lesson: LessonId,
  { dash, dump, when, ownDie }: Instructions,
  coach: string,
): [Action | null, string] {
  const texts: Record<LessonId, [Action | null, string]> = {
    landing: ['dash', `${ownDie} has landed, DASH it onto the lid: ${dash}.`],
    dash: ['dash', `Your number's slot will be lit, so it is free. ${when}, DASH: ${dash}.`],
    dump: ['dump', `Now your number's slot will be full, so it is dark. ${when}, DUMP: ${dump}.`],
    choose: [null, 'Now read your die. Slot dark? DUMP. Slot lit? DASH. A wrong press costs an extra die.'],
    beaten: [
      'dash',
      `${coach} will throw your number, and be quicker. DASH anyway: being beaten costs only that die.`,
    ],
    spill: ['dash', 'Your slot will be full. DASH anyway, this once, and see a second die spill. Then DUMP.'],
    'wrong-dump': [
      'dump',
      'Your slot will be free. DUMP anyway, this once: you lose that die, and a second one spills.',
    ],
    lid: [
      'dump',
      `Only the 4 is free, and ${coach} will throw it. DUMP quickly: that brings the lid down, and shuts ${coach} out.`,
    ],
    caught: [
      null,
      'The raccoon is watching, and your die will fit. This once, do nothing, and see what waiting costs.',
    ],
    highest: [
      null,
      'The highest free number goes on the lid by itself. The 6 is taken, so your 5 will win. Just watch.',
    ],
    tie: [
      'dash',
      `You will tie with ${coach} for the highest number. Wait for GO, then DASH first: ${dash}.`,
    ],
    'not-tied': [null, 'Now the other two will tie. That is not your race, so keep your hands off.'],
  };
  return texts[lesson];
}

function useInstructions(session: Practice['session'], isOnController: boolean): Instructions {
  const { style, hands } = session.options;
  const [keys] = useActionKeys(session);
  const keyCap = useKeyCap();
  const press = (action: Action): string =>
    matchMedia('(pointer: coarse)').matches
      ? `tap ${action.toUpperCase()}`
      : `press ${keyCap(keys[action][0])}`;
  const ownDie = isOnController ? 'When your die' : 'Your die has the arrow. When it';
  const when = style === 'signal' ? 'On GO' : 'When your die lands';
  if (style === 'signal' || (isOnController && !hands))
    return { dash: press('dash'), dump: press('dump'), when, ownDie };
  const pressOr = (action: Action): string => (hands ? '' : `${press(action)}, or `);
  return {
    dash: `${pressOr('dash')}drag it to its slot`,
    dump: `${pressOr('dump')}drag it into the dumpster`,
    when,
    ownDie,
  };
}

/** Between volleys it is a card on the lid. During one, its words are the table's message. */
export function Coach({
  practice,
  goal,
  onDone,
  isOnController = false,
}: { practice: Practice; isOnController?: boolean } & PracticeTerms): ReactNode {
  const { session, start } = practice;
  const { lesson, number, of, status } = useStore(practice.state);
  const instructions = useInstructions(session, isOnController);
  const waits = status !== 'playing';
  const next = lesson ? start : onDone;
  useKeys(waits ? { Space: next, Enter: next } : {});
  // While there are lessons, any press starts the next.
  usePads(() => lesson || onDone());

  const [action, text] = lesson ? lessonText(lesson, instructions, session.setup.seats[1].name) : [null, ''];
  const showsGoal = waits && (!lesson || (number === 1 && status === 'ready'));
  const label = lesson ? (status === 'retry' ? 'Try again' : 'Try it') : 'Play for real';
  return (
    <section className="coach" aria-label="Practice">
      <div className={waits ? 'coach-card' : 'message-place'}>
        {showsGoal && goal}
        {lesson && (
          <p className={waits ? 'lesson' : 'table-message lesson'} role="status">
            {action && <ActionPicture action={action} />}
            <span>
              <b>
                {status === 'retry' && 'Not quite. '}
                {number} of {of}.
              </b>{' '}
              {text}
            </span>
          </p>
        )}
        {waits && (
          <button type="button" className="primary" onClick={next}>
            {label} <kbd>Space</kbd>
          </button>
        )}
      </div>
      {lesson && (
        <button type="button" className="skip" onClick={onDone}>
          Skip to game
        </button>
      )}
    </section>
  );
}
