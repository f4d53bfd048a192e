import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { translate } from '../../../../i18n/translate';
import { useLanguage } from '../../../../i18n/use-language';
import type { Session } from '../../../../match/session';
import { shownName } from '../../../../presentation/names';
import { Face, type Mood } from '../../../../ui/cast/Face';
import type { Rival } from '../../challenges/ladder';
import type { VolleyTypes } from '../../protocol';
import type { DiceEvent } from '../../rules/types';
import { type Moment, RIVAL_TEXT } from './rival-text';

const RIVAL_SEAT = 1;
const LINE_MS = 4000;
const MOODS: Partial<Record<Moment, Mood>> = { ownSet: 'glad', playersSet: 'glum', mishap: 'glum' };

function momentOf(event: DiceEvent): Moment | undefined {
  if (event.type === 'set') return event.seat === RIVAL_SEAT ? 'ownSet' : 'playersSet';
  const tooSlow = event.type === 'dumped' && (event.cause?.kind === 'time' || event.cause?.kind === 'lid');
  const isMishap = tooSlow || event.type === 'fined' || event.type === 'spilled';
  return isMishap && event.seat === RIVAL_SEAT ? 'mishap' : undefined;
}

/** The rival's face, and what it has just said. */
export function RivalBar({ rival, session }: { rival: Rival; session: Session<VolleyTypes> }): ReactNode {
  useLanguage();
  // An object, so that the same line said again starts its time again.
  const [said, setSaid] = useState<{ moment: Moment } | null>({ moment: 'hello' });
  useEffect(
    () =>
      session.subscribe((update) => {
        const moments = update.type === 'move' ? update.events.flatMap((event) => momentOf(event) ?? []) : [];
        const moment = moments.find((each) => each !== 'mishap') ?? moments[0];
        if (moment) setSaid({ moment });
      }),
    [session],
  );
  useEffect(() => {
    // The greeting stays until the next line, as the table may take a while to be drawn.
    if (!said || said.moment === 'hello') return;
    const timer = setTimeout(() => setSaid(null), LINE_MS);
    return () => clearTimeout(timer);
  }, [said]);
  const { lines, animal } = RIVAL_TEXT[rival.id];
  return (
    <section className="bar rival-bar" aria-label={t`Rival`}>
      <Face character={rival.id} mood={said ? MOODS[said.moment] : undefined} isRival />
      <span>
        {said ? (
          <q>{translate(lines[said.moment])}</q>
        ) : (
          <small>
            {t({
              comment: 'As in: Dozy, the pigeon',
              message: `${{ name: shownName(rival.name) }}, ${{ animal: translate(animal) }}`,
            })}
          </small>
        )}
      </span>
    </section>
  );
}
