import type { MessageDescriptor } from '@lingui/core';
import type { ReactNode } from 'react';
import { sentences } from '../../../i18n/format';
import { translate } from '../../../i18n/translate';
import { useLanguage } from '../../../i18n/use-language';
import { COLOUR_IDS } from '../../../match/colours';
import { DieFace } from '../../../ui/DieFace';
import { FACES } from '../rules/position';
import type { HowTo, Picture } from './how-to-play';

const paragraph = (messages: MessageDescriptor[]): string =>
  sentences(...messages.map((each) => translate(each)));

function Illustration({ lids, thrown, goes, bad }: Picture): ReactNode {
  return (
    <div className="illustration" aria-hidden="true">
      {lids.map((filled, lid) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lids are numbered
        <div key={lid} className="mini-lid">
          {FACES.map((face) =>
            filled.includes(face) ? (
              <DieFace key={face} face={face} colour={COLOUR_IDS[(face + lid) % 3]} />
            ) : (
              <span key={face}>{face}</span>
            ),
          )}
        </div>
      ))}
      <div className="mini-throw">
        {thrown.map((face, seat) => (
          <DieFace key={COLOUR_IDS[seat]} face={face} colour={COLOUR_IDS[seat]} />
        ))}
        <span className={bad ? 'note bad' : 'note good'}>{translate(goes)}</span>
      </div>
    </div>
  );
}

export function DiceHowTo({ howTo }: { howTo: HowTo }): ReactNode {
  useLanguage();
  return (
    <>
      <ol className="how-to">
        {howTo.steps.map(({ title, text, picture }) => (
          <li key={title.id}>
            <Illustration {...picture} />
            <h3>{translate(title)}</h3>
            <p>{paragraph(text)}</p>
          </li>
        ))}
      </ol>
      <p>
        <b>{paragraph(howTo.ending)}</b>
      </p>
      <p className="aside">{paragraph(howTo.controls)}</p>
    </>
  );
}
