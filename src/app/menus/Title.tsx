import type { ReactNode } from 'react';
import { DieFace } from '../../ui/DieFace';
import { MuteButton } from '../../ui/MuteButton';
import { Viewport } from '../../ui/Viewport';

export interface MenuItem {
  label: string;
  hint?: string;
  run(): void;
}

interface TitleProps {
  /** The large buttons that start a game at once. */
  play: MenuItem[];
  /** Shown only while it has the focus. */
  forScreenReaders: MenuItem;
  resume?: MenuItem;
  ways: MenuItem[];
  more: MenuItem[];
  /** Says who is playing, and opens the list of players. */
  player: MenuItem;
}

function Item({ item, className }: { item: MenuItem; className?: string }): ReactNode {
  return (
    <button type="button" className={className} onClick={item.run}>
      {item.label}
      {item.hint && <small>{item.hint}</small>}
    </button>
  );
}

export function Title({ play, forScreenReaders, resume, ways, more, player }: TitleProps): ReactNode {
  return (
    <div className="title">
      <nav className="title-menu" aria-label="Main menu">
        <h1 className="logo">
          <span>Dumpster</span>{' '}
          <span>
            Dice
            <span aria-hidden="true">
              <DieFace face={5} colour="red" />
              <DieFace face={3} colour="white" />
            </span>
          </span>
        </h1>
        <div className="play">
          {play.map((item) => (
            <Item key={item.label} item={item} className="primary huge" />
          ))}
        </div>
        {resume && <Item item={resume} className="resume" />}
        <div className="ways">
          {ways.map((item) => (
            <Item key={item.label} item={item} />
          ))}
        </div>
        <div className="more">
          {more.map((item) => (
            <Item key={item.label} item={item} className="quiet" />
          ))}
        </div>
        <Item item={forScreenReaders} className="quiet on-focus" />
      </nav>
      <Viewport />
      <div className="title-corner">
        <Item item={player} />
        <MuteButton />
      </div>
    </div>
  );
}
