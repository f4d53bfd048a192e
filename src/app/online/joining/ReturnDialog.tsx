import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatCode } from '../../../net/codes';
import { inSentence } from '../../../presentation/names';
import { Dialog } from '../../../ui/Dialog';
import type { Place } from '../identity/saved-identity';

interface ReturnDialogProps {
  /** All in one room. */
  places: Place[];
  /** Resolves with the reason if joining fails. */
  onReturn(place: Place): Promise<string | undefined>;
  /** Shown to someone who wants a new place instead. */
  children: ReactNode;
  onClose(): void;
}

/** Offers a new tab the places that this browser already has in a room. */
export function ReturnDialog({ places, onReturn, onClose, children }: ReturnDialogProps): ReactNode {
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const [refusal, setRefusal] = useState<string>();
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
    <Dialog title="Welcome back" onClose={onClose}>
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
            Continue as {inSentence(place.name)}
          </button>
        ))}
        <button type="button" disabled={busy} onClick={() => setSomeoneElse(true)}>
          Join as someone else
        </button>
        <p className={refusal ? 'refusal' : 'aside'} role="status">
          {refusal ??
            `If room ${formatCode(places[0].code)} is open in another tab, your place moves to this one.`}
        </p>
      </div>
    </Dialog>
  );
}
