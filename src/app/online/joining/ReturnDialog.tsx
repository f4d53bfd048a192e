import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLanguage } from '../../../i18n/use-language';
import { formatCode } from '../../../net/codes';
import { inSentence } from '../../../presentation/names';
import { Dialog } from '../../../ui/Dialog';
import { LanguageField } from '../../../ui/LanguageField';
import type { Place } from '../identity/saved-identity';
import { describeTrouble, type Trouble } from '../room/reason-text';

interface ReturnDialogProps {
  /** All in one room. */
  places: Place[];
  /** Resolves with the reason if joining fails. */
  onReturn(place: Place): Promise<Trouble | undefined>;
  /** Shown to someone who wants a new place instead. */
  children: ReactNode;
  onClose(): void;
}

/** Offers a new tab the places that this browser already has in a room. */
export function ReturnDialog({ places, onReturn, onClose, children }: ReturnDialogProps): ReactNode {
  useLanguage();
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const [refusal, setRefusal] = useState<Trouble>();
  const [busy, setBusy] = useState(false);
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => first.current?.focus(), []);
  if (places.length === 0 || isSomeoneElse) return children;

  async function choose(place: Place): Promise<void> {
    setBusy(true);
    setRefusal(await onReturn(place));
    setBusy(false);
  }

  return (
    <Dialog title={t`Welcome back`} onClose={onClose}>
      <div className="stack">
        {places.map((place) => (
          <button
            key={place.token}
            ref={place === places[0] ? first : undefined}
            type="button"
            className="primary"
            disabled={busy}
            onClick={() => choose(place)}
          >
            {t`Continue as ${{ name: inSentence(place.name) }}`}
          </button>
        ))}
        <button type="button" disabled={busy} onClick={() => setSomeoneElse(true)}>
          {t`Join as someone else`}
        </button>
        <p className={refusal ? 'refusal' : 'aside'} role="status">
          {refusal
            ? describeTrouble(refusal)
            : t`If room ${{ code: formatCode(places[0].code) }} is open in another tab, your place moves to this one.`}
        </p>
        <LanguageField />
      </div>
    </Dialog>
  );
}
