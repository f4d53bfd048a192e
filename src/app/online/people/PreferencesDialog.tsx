import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { translate } from '../../../i18n/translate';
import { COLOUR_IDS, COLOURS } from '../../../match/colours';
import { finishOf } from '../../../match/finishes';
import { HEAD_STARTS_MS } from '../../../match/seat';
import type { Preferences } from '../../../net/client-messages';
import type { RoomClient } from '../../../net/room-client';
import type { PersonView } from '../../../net/server-messages';
import { inSentence } from '../../../presentation/names';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { SeatBadge } from '../../../ui/PlayerName';
import { FinishButton } from '../../menus/FinishButton';
import { askedNameOf } from '../identity/online-seats';
import { finishesOf, rememberPreferences } from '../identity/saved-identity';
import { seatChoices } from './people';

interface PreferencesDialogProps {
  client: RoomClient;
  person: PersonView;
  onClose(): void;
}

/** A seated person's colour, finish and aids. */
export function PreferencesDialog({ client, person, onClose }: PreferencesDialogProps): ReactNode {
  const { room, you } = useStore(client.state);
  const { hasDice, usesActionKeys } = seatChoices(room);
  const seat = room.seats.find((each) => each.person === person.id);
  if (!seat) return null;

  function prefer(preferences: Preferences): void {
    client.send({ type: 'prefer', person: person.id, ...preferences });
    if (person.id === you) rememberPreferences(askedNameOf(person), preferences);
  }

  const done = (
    <button type="button" className="primary" onClick={onClose}>
      {t`Done`}
    </button>
  );
  return (
    <Dialog title={t`${{ name: inSentence(person.name) }}'s seat`} onClose={onClose} footer={done}>
      <fieldset className="swatches" aria-label={t`Colour`}>
        {COLOUR_IDS.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-pressed={colour === seat.colour}
            disabled={room.seats.some((other) => other !== seat && other.colour === colour && other.person)}
            onClick={() => prefer({ colour })}
          >
            <SeatBadge colour={colour} /> {translate(COLOURS[colour].name)}
          </button>
        ))}
      </fieldset>
      <div className="preferences">
        {hasDice && (
          <FinishButton
            label={t({ context: 'finish of dice', message: `Finish` })}
            colour={seat.colour}
            value={finishOf({ ...seat, finish: person.finish })}
            finishes={finishesOf(askedNameOf(person))}
            onChange={(finish) => prefer({ finish })}
          />
        )}
        {usesActionKeys && (
          <>
            <Choice
              label={t`Head start`}
              value={person.headStartMs ?? 0}
              choices={HEAD_STARTS_MS.map(
                (ms) => [ms, ms === 0 ? t({ context: 'head start', message: `None` }) : t`${ms} ms`] as const,
              )}
              onChange={(headStartMs) => prefer({ headStartMs })}
            />
            <label className="field switch">
              <input
                type="checkbox"
                checked={person.oneKey ?? false}
                onChange={(event) => prefer({ oneKey: event.target.checked })}
              />
              <span>
                {t`One key`}{' '}
                <small>{t`Either key does whichever action is right. Everyone sees who has an aid.`}</small>
              </span>
            </label>
          </>
        )}
      </div>
    </Dialog>
  );
}
