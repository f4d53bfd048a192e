import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { CUP_MINUTES, type CupChoice } from '../../cup/schema';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import './cup.css';

interface CupDialogProps {
  onStart(choice: CupChoice): void;
  onClose(): void;
  footer?: ReactNode;
  /** Who plays, where that has not been settled in a lobby. */
  children?: ReactNode;
}

/** One press on a length starts a cup. */
export function CupDialog({ onStart, onClose, footer, children }: CupDialogProps): ReactNode {
  const [headStarts, setHeadStarts] = useState(true);
  return (
    <Dialog title={t`Dumpster Cup`} wide={Boolean(children)} onClose={onClose} footer={footer}>
      <p className="cup-pitch">
        {t`Short games of luck, speed and cards. Places earn points, and the final counts double.`}
      </p>
      {children}
      <label className="field switch cup-pitch">
        <input
          type="checkbox"
          checked={headStarts}
          onChange={(event) => setHeadStarts(event.target.checked)}
        />
        <span>
          {t`Head starts`} <small>{t`Slower hands stay in the races`}</small>
        </span>
      </label>
      <div className="cup-lengths">
        {CUP_MINUTES.map((minutes) => (
          <button
            key={minutes}
            type="button"
            className="primary"
            onClick={() => onStart({ minutes, headStarts })}
          >
            <Icon name="cup" /> {t`${minutes} min`}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
