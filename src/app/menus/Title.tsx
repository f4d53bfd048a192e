import { t } from '@lingui/core/macro';
import { type ComponentProps, type ReactNode, useEffect } from 'react';
import { useLanguage } from '../../i18n/use-language';
import { DieFace } from '../../ui/DieFace';
import { Icon } from '../../ui/Icon';
import { LanguageButton } from '../../ui/LanguageField';
import { MuteButton } from '../../ui/MuteButton';
import { useKeys } from '../../ui/use-keys';
import { Viewport } from '../../ui/Viewport';

export interface MenuItem {
  label: string;
  hint?: string;
  icon?: ComponentProps<typeof Icon>['name'];
  /** Whether Enter presses it while no other button has the focus. */
  onEnter?: boolean;
  /** It presses itself this long after it appears, unless a dialog is open then. */
  afterMs?: number;
  run(): void;
}

interface TitleProps {
  /** The large button that starts a game at once. */
  quickStart: MenuItem;
  /** These stand beside it. */
  beside: MenuItem[];
  resume?: MenuItem;
  ways: MenuItem[];
  /** Says who is playing, and opens the list of players. */
  player: MenuItem;
}

export function MenuButton({ item, className }: { item: MenuItem; className?: string }): ReactNode {
  useLanguage();
  useKeys(item.onEnter ? { Enter: item.run } : {});
  const { afterMs, run } = item;
  useEffect(() => {
    const timer = afterMs && setInterval(() => document.querySelector('dialog[open]') || run(), afterMs);
    return () => clearInterval(timer);
  }, [afterMs, run]);
  return (
    <button type="button" className={className} onClick={run}>
      {afterMs && <i className="countdown" style={{ animationDuration: `${afterMs}ms` }} />}
      {item.icon && <Icon name={item.icon} />}
      <span>
        {item.label} {item.onEnter && <kbd>{t({ context: 'key', message: 'Enter' })}</kbd>}
        {item.hint && <small>{item.hint}</small>}
      </span>
    </button>
  );
}

export function Title({ quickStart, beside, resume, ways, player }: TitleProps): ReactNode {
  return (
    <div className="title">
      <nav className="title-menu" aria-label={t`Main menu`}>
        <h1 className="logo" lang="en">
          <span>Dumpster</span>{' '}
          <span>
            Dice
            <span aria-hidden="true">
              <DieFace face={5} colour="red" />
              <DieFace face={3} colour="white" />
            </span>
          </span>
        </h1>
        <div className="quick-starts">
          <MenuButton item={quickStart} className="primary huge" />
          {beside.map((item) => (
            <MenuButton key={item.label} item={item} />
          ))}
        </div>
        <div className="ways">
          {ways.map((item) => (
            <MenuButton key={item.label} item={item} />
          ))}
        </div>
        {/* It arrives a moment after the rest, and must not move a button from under a pointer. */}
        <div className="resume">{resume && <MenuButton item={resume} />}</div>
      </nav>
      <Viewport />
      <div className="title-corner">
        <MenuButton item={player} />
        <LanguageButton />
        <MuteButton />
      </div>
    </div>
  );
}
