import { type ReactNode, useMemo } from 'react';
import { GAME_IDS, GAMES } from '../../games/definitions';
import { least, median } from '../../games/dice/statistics';
import { milliseconds } from '../../games/dice/ui/DiceDetails';
import { type PlayerStatistics, statisticsOf } from '../../storage/statistics';
import { Dialog } from '../../ui/Dialog';
import { FaceChart } from '../../ui/FaceChart';
import { PlayerName } from '../../ui/PlayerName';
import { useListing } from './use-listing';

function Wins({ games }: Pick<PlayerStatistics, 'games'>): ReactNode {
  return (
    <ul className="win-list" aria-label="Wins by game">
      {GAME_IDS.map((game) => {
        const { played = 0, won = 0 } = games[game] ?? {};
        return (
          played > 0 && (
            <li key={game}>
              <span>{GAMES[game].title}</span>
              <span className="meter" aria-hidden="true">
                <i style={{ width: `${(100 * won) / played}%` }} />
              </span>
              <b>
                won {won} of {played}
              </b>
            </li>
          )
        );
      })}
    </ul>
  );
}

function Player({ player }: { player: PlayerStatistics }): ReactNode {
  const figures = {
    'Wins in a row': player.streak,
    'Longest streak': player.longestStreak,
    'Best reaction': milliseconds(least(player.reactionsMs)),
    'Median reaction': milliseconds(median(player.reactionsMs)),
    'Caught waiting': player.penalties,
  };
  return (
    <li className="player-statistics">
      <div>
        <h3>
          <PlayerName name={player.name} />
          {player.bot && <small>bot</small>}
        </h3>
        <dl>
          {Object.entries(figures).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Wins games={player.games} />
      </div>
      <FaceChart counts={player.faces} />
    </li>
  );
}

export function StatisticsDialog({ onClose }: { onClose(): void }): ReactNode {
  const [listing] = useListing();
  const players = useMemo(() => listing && statisticsOf(listing.matches), [listing]);
  return (
    <Dialog title="Statistics" wide onClose={onClose}>
      {players?.length === 0 && <p>Nothing to count yet. Play a game, and every seat's figures show here.</p>}
      <ul className="rows">
        {players?.map((player) => (
          <Player key={`${player.bot}${player.name}`} player={player} />
        ))}
      </ul>
    </Dialog>
  );
}
