import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { DieFace } from '../ui/DieFace';
import { colourOf, throwText } from './presenter';
import type { StoredTray } from './stored-tray';
import { totalOf } from './tray-rules';

/** The newest throw first. A die that was held has a line under it. */
export function ThrowHistory({ history, throws }: Pick<StoredTray, 'history' | 'throws'>): ReactNode {
  if (history.length === 0) return <p className="aside">{t`Your throws will be listed here.`}</p>;
  return (
    <ol
      className="throw-history"
      aria-label={t({ comment: 'Noun: the list of past throws', message: `Throws` })}
    >
      {history
        .map((read, index) => ({ read, number: throws - index }))
        .map(({ read, number }) => (
          <li key={number}>
            <small>{number}</small>
            <span role="img" aria-label={throwText(read)}>
              {[...read.entries()].map(([place, die]) => (
                <DieFace
                  key={place}
                  face={die.face}
                  colour={colourOf(die)}
                  className={die.held ? 'held' : ''}
                />
              ))}
            </span>
            <b aria-hidden="true">{totalOf(read)}</b>
          </li>
        ))}
    </ol>
  );
}
