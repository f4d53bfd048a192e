import type { ReactNode } from 'react';
import { GAME_IDS, GAMES } from '../../games/definitions';

export function GameChoice({ game, onChange }: { game: string; onChange(game: string): void }): ReactNode {
  return (
    <div className="games" role="radiogroup" aria-label="Game">
      {GAME_IDS.map((id) => (
        <label key={id} className="game">
          <input type="radio" name="game" checked={id === game} onChange={() => onChange(id)} />
          <strong>{GAMES[id].title}</strong>
        </label>
      ))}
    </div>
  );
}
