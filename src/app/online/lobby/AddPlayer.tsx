import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { typedName } from '../../../match/seat';
import { isVisibleName } from '../../../match/visible-name';
import { LIMITS } from '../../../net/limits';
import type { RoomClient } from '../../../net/room-client';
import { Dialog } from '../../../ui/Dialog';

function NameDialog({ onName, onClose }: { onName(name: string): void; onClose(): void }): ReactNode {
  const [name, setName] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <Dialog title={t`Another player at this keyboard`} onClose={onClose}>
      <form
        className="join-form"
        onSubmit={(event) => {
          event.preventDefault();
          // Emptied, the field makes the browser ask for a name.
          if (!isVisibleName(name)) return setName('');
          onName(typedName(name.trim()));
          onClose();
        }}
      >
        <label>
          {t({ comment: "The new player's name.", message: `Their name` })}
          <input
            ref={field}
            type="text"
            dir="auto"
            required
            maxLength={LIMITS.maxNameLength}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <button type="submit" className="primary">
          {t({ comment: 'A button that gives the new player a seat.', message: `Sit down` })}
        </button>
      </form>
      <p className="aside">{t`In a race, each has their own two keys, as in a local game.`}</p>
    </Dialog>
  );
}

/** Seats one more person at this page. */
export function AddPlayer({ client }: { client: RoomClient }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {t({ comment: 'At this keyboard.', message: `Add a player here` })}
      </button>
      {asking && (
        <NameDialog
          onName={(name) => client.send({ type: 'add-player', name })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
