import { plural, selectOrdinal, t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { awardsOf } from '../../../cup/awards';
import type { Cup } from '../../../cup/schema';
import { stageOf, standingsOf, tieOf } from '../../../cup/standings';
import { GAMES } from '../../../games/definitions';
import { useLanguage } from '../../../i18n/use-language';
import { Confetti } from '../../../ui/Confetti';
import { DieFace } from '../../../ui/DieFace';
import { notify } from '../../../ui/Notices';
import { PlayerName, seatStyle } from '../../../ui/PlayerName';
import { Viewport } from '../../../ui/Viewport';
import { MenuButton, type MenuItem } from '../../menus/Title';
import { describeAward, describeChampion } from '../cup-text';
import { PodiumPicture } from './PodiumPicture';
import type { ShownEnding } from './shown-ending';
import { stepsOf } from './steps';
import './ending.css';

interface CupEndingProps {
  ending: ShownEnding;
  /** Whether there is a 3D scene behind it. */
  hasScene: boolean;
  /** The ids of the people who play at this page. */
  here: readonly string[];
  /** Without it, this page only watches a tie being settled. */
  onThrow?(): void;
  actions: MenuItem[];
  /** Goes under the awards. */
  children?: ReactNode;
}

function savePicture(ending: ShownEnding): void {
  import('./save-picture')
    .then((loaded) => loaded.savePicture(ending))
    .catch(() =>
      notify('download', { text: t`The picture could not be made. Check the connection, and try again.` }),
    );
}

function Awards({ cup, here }: { cup: Cup; here: readonly string[] }): ReactNode {
  const awards = awardsOf(cup, GAMES);
  return (
    <ol className="awards" aria-label={t`Places and awards`}>
      {stepsOf(cup).map(({ entrant, seat, place, points, across }, row) => {
        const { title, detail } = describeAward(awards[seat]);
        const style = {
          ...seatStyle(entrant.colour),
          animationDelay: `${0.6 + 0.35 * row}s`,
          '--column': Math.floor(across),
        };
        return (
          <li key={entrant.id} className={here.includes(entrant.id) ? 'mine' : undefined} style={style}>
            <PlayerName {...entrant} />
            <small>
              {t`${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })}, ${plural(points, { one: '# point', other: '# points' })}`}
            </small>
            <b>{title}</b>
            <small>{detail}</small>
          </li>
        );
      })}
    </ol>
  );
}

function Tied({ cup, face }: { cup: Cup; face?: number }): ReactNode {
  return (
    <ul className="awards tied" aria-label={t`The faces that win`}>
      {tieOf(cup).map(({ entrant, faces }) => (
        <li
          key={entrant.id}
          className={face && faces.includes(face) ? 'mine' : undefined}
          style={seatStyle(entrant.colour)}
        >
          <PlayerName {...entrant} />
          <span>
            {faces.map((each) => (
              <DieFace key={each} face={each} colour={entrant.colour} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The throw that settles a tie, if there is one, and then the podium. */
export function CupEnding({ ending, hasScene, here, onThrow, actions, children }: CupEndingProps): ReactNode {
  useLanguage();
  const { cup, tieThrow } = useStore(ending.store);
  const isOver = stageOf(cup) === 'over';
  const face = tieThrow?.hasLanded ? tieThrow.face : undefined;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const throwIt = onThrow && !tieThrow ? [{ label: t`Throw`, run: onThrow }] : [];
  const [main, ...others] = isOver
    ? [{ label: t`Save the picture`, run: () => savePicture(ending) }, ...actions]
    : throwIt;
  const flat = isOver ? (
    <PodiumPicture cup={cup} />
  ) : (
    <div className="tie-die">
      <DieFace face={face ?? 0} className={tieThrow && !face ? 'rolling' : ''} />
    </div>
  );
  return (
    <section className="result cup-ending" aria-label={t`Podium`}>
      <header>
        <h1 ref={heading} tabIndex={-1} aria-live="polite">
          {isOver ? describeChampion(cup) : t`A tie! One throw decides`}
        </h1>
      </header>
      {hasScene ? <Viewport /> : flat}
      <footer>
        {isOver ? <Awards cup={cup} here={here} /> : <Tied cup={cup} face={face} />}
        {isOver && children}
        <div className="result-actions">
          {main && <MenuButton item={main} className="primary" />}
          {others.map((item) => (
            <MenuButton key={item.label} item={item} />
          ))}
        </div>
      </footer>
      {isOver && <Confetti colours={[standingsOf(cup)[0].entrant.colour]} />}
    </section>
  );
}
