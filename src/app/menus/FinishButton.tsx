import { type ReactNode, useState } from 'react';
import type { ColourId } from '../../match/colours';
import type { Finish } from '../../match/finishes';
import { TurningDie } from '../../stage/dice/TurningDie';
import { Choice, capitalised } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';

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
  const close = (): void => setOpen(false);
  const done = (
    <button type="button" className="primary" onClick={close}>
      Done
    </button>
  );
  return (
    <>
      <button
        type="button"
        className="seat-finish"
        aria-haspopup="dialog"
        aria-label={`${label}: ${capitalised(value)} dice`}
        onClick={() => setOpen(true)}
      >
        {capitalised(value)} dice
      </button>
      {isOpen && (
        <Dialog title="Choose your dice" onClose={close} footer={done}>
          <Choice
            label="Finish"
            value={value}
            choices={finishes.map((finish) => [finish, capitalised(finish)] as const)}
            pictureOf={(finish) => <TurningDie colour={colour} finish={finish} />}
            onChange={onChange}
          />
        </Dialog>
      )}
    </>
  );
}
