import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ART } from '../../../games/art';
import { GAMES } from '../../../games/definitions';
import { translate } from '../../../i18n/translate';
import { defaultOptions } from '../../../match/options';
import { GamePicture } from '../../../ui/GamePicture';
import type { TileFacts } from '../../../ui/game-screen';
import { Icon } from '../../../ui/Icon';

export interface Tile extends TileFacts {
  title: string;
  run(): void;
}

/** A game with its usual seats and options. */
export function tileOf(game: string, run: () => void): Tile {
  const { title, seats, options, estimateSeconds } = GAMES[game];
  return {
    title: translate(title),
    art: ART[game],
    players: seats.min === seats.max ? String(seats.max) : `${seats.min}–${seats.max}`,
    seconds: estimateSeconds(seats.default, defaultOptions(options)),
    run,
  };
}

export function GameTile({ title, art, players, seconds, run }: Tile): ReactNode {
  return (
    <button type="button" className="tile" onClick={run}>
      <GamePicture art={art} />
      <strong>{title}</strong>
      <small>
        <span>
          <Icon name="people" /> <span aria-hidden="true">{players}</span>
          <span className="unseen">
            {players === '1'
              ? t`1 player`
              : t({ comment: 'As in "2–6 players"', message: `${{ range: players }} players` })}
            ,
          </span>
        </span>{' '}
        <span>
          <Icon name="clock" /> {t`${{ minutes: Math.max(1, Math.round(seconds / 60)) }} min`}
        </span>
      </small>
    </button>
  );
}

export function CupButton({ onClick }: { onClick(): void }): ReactNode {
  return (
    <button type="button" className="cup-button" onClick={onClick}>
      <Icon name="cup" /> {t`Dumpster Cup`}
    </button>
  );
}
