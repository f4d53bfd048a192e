import type { ReactNode } from 'react';
import { COLOUR_IDS } from '../../../match/colours';
import { DieFace } from '../../../ui/DieFace';
import { FACES } from '../rules/position';
import type { HowTo, Picture } from './how-to-play';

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
        <span className={bad ? 'note bad' : 'note good'}>{goes}</span>
      </div>
    </div>
  );
}

export function DiceHowTo({ howTo }: { howTo: HowTo }): ReactNode {
  return (
    <>
      <ol className="how-to">
        {howTo.steps.map(({ title, text, picture }) => (
          <li key={title}>
            <Illustration {...picture} />
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <p>
        <b>{howTo.ending}</b>
      </p>
      <p className="aside">{howTo.controls}</p>
    </>
  );
}
