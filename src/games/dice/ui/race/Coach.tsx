import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { sentences } from '../../../../i18n/format';
import { useLanguage } from '../../../../i18n/use-language';
import { inSentence } from '../../../../presentation/names';
import type { PracticeTerms } from '../../../../ui/game-screen';
import { useKeyCap, useKeys, usePads } from '../../../../ui/use-keys';
import type { LessonId } from '../../driver/lessons';
import type { Practice } from '../../driver/practice';
import type { Action } from '../../protocol';
import { ActionPicture } from '../ActionPicture';
import { useActionKeys } from './use-action-keys';

/** A sentence on how this learner does each action, as in "Press →, or drag it to its slot." */
interface Instructions extends Record<Action, string> {
  isOnSignal: boolean;
  /** Whether it needs saying which die is theirs. */
  hasArrow: boolean;
}

/** The action to picture, if the lesson is about one, and what to do. */
function lessonText(
  lesson: LessonId,
  { dash, dump, isOnSignal, hasArrow }: Instructions,
  coach: string,
): [Action | null, ...sentences: string[]] {
  const name = inSentence(coach);
  const texts: Record<LessonId, [Action | null, ...string[]]> = {
    landing: [
      'dash',
      hasArrow
        ? t`Your die has the arrow. When it has landed, DASH it onto the lid.`
        : t`When your die has landed, DASH it onto the lid.`,
      dash,
    ],
    dash: [
      'dash',
      t`Your number's slot will be lit, so it is free.`,
      isOnSignal ? t`On GO, DASH.` : t`When your die lands, DASH.`,
      dash,
    ],
    dump: [
      'dump',
      t`Now your number's slot will be full, so it is dark.`,
      isOnSignal ? t`On GO, DUMP.` : t`When your die lands, DUMP.`,
      dump,
    ],
    choose: [null, t`Now read your die. Slot dark? DUMP. Slot lit? DASH. A wrong press costs an extra die.`],
    beaten: [
      'dash',
      t`${name} will throw your number, and be quicker. DASH anyway: being beaten costs only that die.`,
    ],
    spill: [
      'dash',
      t`Your slot will be full. DASH anyway, this once, and see a second die spill. Then DUMP.`,
    ],
    'wrong-dump': [
      'dump',
      t`Your slot will be free. DUMP anyway, this once: you lose that die, and a second one spills.`,
    ],
    lid: [
      'dump',
      t`Only the 4 is free, and ${name} will throw it. DUMP quickly: that brings the lid down, and shuts ${name} out.`,
    ],
    caught: [
      null,
      t`The raccoon is watching, and your die will fit. This once, do nothing, and see what waiting costs.`,
    ],
    highest: [
      null,
      t`The highest free number goes on the lid by itself. The 6 is taken, so your 5 will win. Just watch.`,
    ],
    tie: ['dash', t`You will tie with ${name} for the highest number. Wait for GO, then DASH first.`, dash],
    'not-tied': [null, t`Now the other two will tie. That is not your race, so keep your hands off.`],
  };
  return texts[lesson];
}

function useInstructions(session: Practice['session'], isOnController: boolean): Instructions {
  const { style, hands } = session.options;
  const [keys] = useActionKeys(session);
  const keyCap = useKeyCap();
  const isOnSignal = style === 'signal';
  const isTouch = matchMedia('(pointer: coarse)').matches;
  function how(action: Action): string {
    const key = keyCap(keys[action][0]);
    const isDash = action === 'dash';
    if (isOnSignal || (isOnController && !hands)) {
      if (isTouch) return isDash ? t`Tap DASH.` : t`Tap DUMP.`;
      return t({ comment: 'key is a key of the keyboard', message: `Press ${key}.` });
    }
    if (hands)
      return isDash
        ? t({ comment: 'it is your die', message: `Drag it to its slot.` })
        : t({ comment: 'it is your die', message: `Drag it into the dumpster.` });
    if (isTouch)
      return isDash
        ? t({ comment: 'it is your die', message: `Tap DASH, or drag it to its slot.` })
        : t({ comment: 'it is your die', message: `Tap DUMP, or drag it into the dumpster.` });
    return isDash
      ? t({ comment: 'it is your die', message: `Press ${key}, or drag it to its slot.` })
      : t({ comment: 'it is your die', message: `Press ${key}, or drag it into the dumpster.` });
  }
  return { dash: how('dash'), dump: how('dump'), isOnSignal, hasArrow: !isOnController };
}

/** Between volleys it is a card on the lid. During one, its words are the table's message. */
export function Coach({
  practice,
  goal,
  onDone,
  isOnController = false,
}: { practice: Practice; isOnController?: boolean } & PracticeTerms): ReactNode {
  useLanguage();
  const keyCap = useKeyCap();
  const { session, start } = practice;
  const { lesson, number, of, status } = useStore(practice.state);
  const instructions = useInstructions(session, isOnController);
  const waits = status !== 'playing';
  const next = lesson ? start : onDone;
  useKeys(waits ? { Space: next, Enter: next } : {});
  // While there are lessons, any press starts the next.
  usePads(() => lesson || onDone());

  const [action, ...text] = lesson ? lessonText(lesson, instructions, session.setup.seats[1].name) : [null];
  const showsGoal = waits && (!lesson || (number === 1 && status === 'ready'));
  const label = lesson
    ? status === 'retry'
      ? t`Try again`
      : t({ comment: 'Button: start this lesson', message: `Try it` })
    : t`Play for real`;
  return (
    <section
      className="coach"
      aria-label={t({ comment: 'A short tutorial, or a round that does not count', message: `Practice` })}
    >
      <div className={waits ? 'coach-card' : 'message-place'}>
        {showsGoal && goal}
        {lesson && (
          <p className={waits ? 'lesson' : 'table-message lesson'} role="status">
            {action && <ActionPicture action={action} />}
            <span>
              <b>
                {sentences(
                  status === 'retry' &&
                    t({ comment: 'The learner failed the lesson', message: `Not quite.` }),
                  t({ comment: 'Which lesson this is', message: `${number} of ${{ total: of }}.` }),
                )}
              </b>{' '}
              {sentences(...text)}
            </span>
          </p>
        )}
        {waits && (
          <button type="button" className="primary" onClick={next}>
            {label} <kbd>{keyCap('Space')}</kbd>
          </button>
        )}
      </div>
      {lesson && (
        <button type="button" className="skip" onClick={onDone}>
          {t({ comment: 'Small button: leave the practice', message: `Skip to game` })}
        </button>
      )}
    </section>
  );
}
