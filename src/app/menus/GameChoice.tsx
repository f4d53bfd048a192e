import type { ReactNode } from 'react';
import { GAME_IDS, GAMES, type GameId } from '../../games/definitions';
import { BLURBS } from './blurbs';

export function GameChoice({ game, onChange }: { game: GameId; onChange(game: GameId): void }): ReactNode {
  return (
    <div className="games" role="radiogroup" aria-label="Game">
      {GAME_IDS.map((id) => (
        <label key={id} className="game">
          <input type="radio" name="game" checked={id === game} onChange={() => onChange(id)} />
          <strong>{GAMES[id].title}</strong>
          <small>{BLURBS[id]}</small>
        </label>
      ))}
    </div>
  );
}
