import { msg, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { translate } from '../../../i18n/translate';
import { JUNK, type Junk } from '../../../net/client-messages';
import { LIMITS } from '../../../net/limits';
import type { RoomClient } from '../../../net/room-client';
import { useRecent } from '../use-recent';
import { JunkPicture } from './JunkPicture';
import './junk.css';

/** A little longer than the room's own limit, so that a toss which looks accepted is. */
const RELOAD_MS = LIMITS.emoteIntervalMs + 100;

const LABELS = {
  tomato: msg`Throw a tomato`,
  banana: msg`Throw a banana`,
  sock: msg`Throw a sock`,
  flower: msg`Throw a flower`,
};

/** For someone who is out, or watching. */
export function JunkButtons({ client, onToss }: { client: RoomClient; onToss?(): void }): ReactNode {
  const [latest, setLatest] = useState<{ junk: Junk } | null>(null);
  const inTheAir = useRecent(latest, RELOAD_MS);

  function toss(junk: Junk): void {
    if (inTheAir) return;
    setLatest({ junk });
    client.send({ type: 'toss', junk });
    onToss?.();
  }

  return (
    <fieldset className="junk-buttons">
      <legend>{t`Throw something at the big screen`}</legend>
      {JUNK.map((junk) => (
        <button
          key={junk}
          type="button"
          className={junk === inTheAir?.junk ? 'tossed' : undefined}
          aria-label={translate(LABELS[junk])}
          aria-disabled={inTheAir !== null}
          onClick={() => toss(junk)}
        >
          <JunkPicture junk={junk} />
        </button>
      ))}
    </fieldset>
  );
}
