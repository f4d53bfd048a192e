/** The fields that a seat in the set-up and a player's profile have in common. */
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { finishesFor, progress } from '../../games/progress';
import { translate } from '../../i18n/translate';
import { COLOUR_IDS, COLOURS, type ColourId } from '../../match/colours';
import { finishOf } from '../../match/finishes';
import { HEAD_STARTS_MS, hasDefaultName, type SeatSetup } from '../../match/seat';
import { FinishButton } from './FinishButton';

export const MAX_NAME_LENGTH = 200;

interface FieldProps {
  /** Whose field it is, for a screen reader: a name, or "Seat 2". */
  owner: string;
  seat: SeatSetup;
  onChange(part: Partial<SeatSetup>): void;
}

/** A person who is named after their colour is renamed with it. */
export function recoloured(seat: SeatSetup, colour: ColourId): Pick<SeatSetup, 'name' | 'colour'> {
  return { colour, name: !seat.bot && hasDefaultName(seat) ? COLOURS[colour].name : seat.name };
}

export function ColourField({
  owner,
  seat,
  onChange,
}: Omit<FieldProps, 'onChange'> & { onChange(colour: ColourId): void }): ReactNode {
  return (
    <select
      aria-label={t({
        comment: 'Names a field. The owner is a name, or "Seat 2".',
        message: `${owner} colour`,
      })}
      value={seat.colour}
      onChange={(event) => onChange(event.target.value as ColourId)}
    >
      {COLOUR_IDS.map((id) => (
        <option key={id} value={id}>
          {translate(COLOURS[id].name)}
        </option>
      ))}
    </select>
  );
}

export function FinishField({ owner, seat, onChange }: FieldProps): ReactNode {
  const finishes = new Set([...finishesFor(useStore(progress.store), [seat.player]), finishOf(seat)]);
  return (
    <FinishButton
      label={t({ comment: 'Names a field. The owner is a name, or "Seat 2".', message: `${owner} finish` })}
      colour={seat.colour}
      value={finishOf(seat)}
      finishes={[...finishes]}
      onChange={(finish) => onChange({ finish })}
    />
  );
}

export function AidFields({ owner, seat, onChange }: FieldProps): ReactNode {
  return (
    <>
      <select
        aria-label={t({
          comment: 'Names a field. The owner is a name, or "Seat 2".',
          message: `${owner} head start`,
        })}
        value={seat.headStartMs ?? 0}
        onChange={(event) => onChange({ headStartMs: Number(event.target.value) || undefined })}
      >
        {HEAD_STARTS_MS.map((ms) => (
          <option key={ms} value={ms}>
            {ms === 0 ? t`No head start` : t`${ms} ms ahead`}
          </option>
        ))}
      </select>
      <label title={t`Either key does whichever action is right`}>
        <input
          type="checkbox"
          checked={seat.oneKey ?? false}
          onChange={(event) => onChange({ oneKey: event.target.checked || undefined })}
        />
        {t`One key`}
      </label>
    </>
  );
}
