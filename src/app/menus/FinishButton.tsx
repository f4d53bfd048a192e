import { t } from '@lingui/core/macro';
import { type ComponentType, createContext, type ReactNode, useContext, useState } from 'react';
import { labelled } from '../../i18n/format';
import type { ColourId } from '../../match/colours';
import type { Finish } from '../../match/finishes';
import { Choice } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { FitText } from '../../ui/FitText';
import { finishName } from '../../ui/finish-name';

/** The 3D page provides it. A controller may load no 3D, so it shows only the finishes' names. */
export const FinishPicture = createContext<ComponentType<{ colour: ColourId; finish: Finish }> | null>(null);

interface FinishButtonProps {
  /** Starts the button's name for a screen reader. */
  label: string;
  colour: ColourId;
  value: Finish;
  finishes: readonly Finish[];
  onChange(finish: Finish): void;
}

/** Names a seat's finish, and opens a choice of turning dice in its colour. */
export function FinishButton({ label, colour, value, finishes, onChange }: FinishButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const Picture = useContext(FinishPicture);
  const dice = t({
    comment: 'Names the finish that was chosen, such as Marble. "Dice: {finish}" will do.',
    message: `${{ finish: finishName(value) }} dice`,
  });
  const close = (): void => setOpen(false);
  const done = (
    <button type="button" className="primary" onClick={close}>
      {t`Done`}
    </button>
  );
  return (
    <>
      <button
        type="button"
        className="seat-finish"
        aria-haspopup="dialog"
        aria-label={labelled(label, dice)}
        onClick={() => setOpen(true)}
      >
        <FitText>{dice}</FitText>
      </button>
      {isOpen && (
        <Dialog title={t`Choose your dice`} onClose={close} footer={done}>
          <Choice
            label={t({ context: 'finish of dice', message: 'Finish' })}
            value={value}
            choices={finishes.map((finish) => [finish, finishName(finish)] as const)}
            pictureOf={Picture ? (finish) => <Picture colour={colour} finish={finish} /> : undefined}
            onChange={onChange}
          />
        </Dialog>
      )}
    </>
  );
}
