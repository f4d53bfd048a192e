import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../i18n/use-language';
import { Dialog } from '../ui/Dialog';
import { leaveQuestion, navigate } from './navigation';

/** Asks before the browser's Back or Forward leaves a screen that can't be returned to. */
export function LeaveDialog(): ReactNode {
  useLanguage();
  const question = useStore(leaveQuestion);
  if (!question) return null;
  const stay = (): void => leaveQuestion.setState(null, true);
  const leave = (): void => {
    question.onLeave?.();
    navigate(question.route);
  };
  return (
    <Dialog title={question.title} onClose={stay}>
      <div className="stack">
        <p>{question.text}</p>
        <button type="button" className="primary" onClick={stay}>
          {t`Stay`}
        </button>
        <button type="button" onClick={leave}>
          {t`Leave`}
        </button>
      </div>
    </Dialog>
  );
}
