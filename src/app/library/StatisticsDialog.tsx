import { t } from '@lingui/core/macro';
import { Fragment, type ReactNode, useEffect, useMemo, useState } from 'react';
import { GAME_IDS, GAMES } from '../../games/definitions';
import { loadScreen } from '../../games/screens';
import { translate } from '../../i18n/translate';
import { withDistinctNames } from '../../presentation/names';
import { isGuest } from '../../storage/players';
import { joinSamples, type PlayerStatistics, statisticsOf } from '../../storage/statistics';
import { Dialog } from '../../ui/Dialog';
import type { GameScreen, PlayerFigures } from '../../ui/game-screen';
import { PlayerName } from '../../ui/PlayerName';
import { usePlayers } from '../../ui/use-players';
import { useMatchList } from './use-match-list';

function Wins({ games }: Pick<PlayerStatistics, 'games'>): ReactNode {
  return (
    <ul className="win-list" aria-label={t`Wins by game`}>
      {GAME_IDS.map((game) => {
        const { played = 0, won = 0 } = games[game] ?? {};
        return (
          played > 0 && (
            <li key={game}>
              <span>{translate(GAMES[game].title)}</span>
              <span className="meter" aria-hidden="true">
                <i style={{ width: `${(100 * won) / played}%` }} />
              </span>
              <b>{t`won ${won} of ${played}`}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

type Screens = ReadonlyMap<string, GameScreen>;

/** The screens of the games that measured something. Null until they have loaded. */
function useScreens(players: PlayerStatistics[] | null): Screens | null {
  const [screens, setScreens] = useState<Screens | null>(null);
  useEffect(() => {
    if (!players) return;
    const games = new Set(players.flatMap(({ samples }) => samples.map(({ game }) => game)));
    const loading = [...games].map(async (game) => [game, await loadScreen(game)] as const);
    void Promise.all(loading).then((loaded) => setScreens(new Map(loaded)));
  }, [players]);
  return screens;
}

/** One set of figures for each `statistics` function, from the samples of all the games that share it. */
function gameFigures({ samples }: PlayerStatistics, screens: Screens): PlayerFigures[] {
  const statisticsFor = (game: string): GameScreen['statistics'] => screens.get(game)?.statistics;
  return [...new Set(samples.map(({ game }) => statisticsFor(game)))].flatMap((statistics) => {
    const own = samples.filter(({ game }) => statisticsFor(game) === statistics);
    return statistics?.(joinSamples(own.map((each) => each.samples))) ?? [];
  });
}

function Player({ player, screens }: { player: PlayerStatistics; screens: Screens }): ReactNode {
  const byGame = gameFigures(player, screens);
  const cupsWon = usePlayers().find(({ id }) => id === player.player)?.cupsWon?.length;
  const figures: [string, ReactNode][] = [
    [t`Wins in a row`, player.streak],
    [t`Longest streak`, player.longestStreak],
    ...byGame.flatMap((each) => Object.entries(each.figures)),
  ];
  if (cupsWon) figures.unshift([t`Cups won`, cupsWon]);
  return (
    <li className="player-statistics">
      <div>
        <h3>
          <PlayerName name={player.name} player={player.player} />
          {isGuest(player.player) && <small>{t`online`}</small>}
          {player.bot && <small>{t`bot`}</small>}
        </h3>
        <dl>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Wins games={player.games} />
      </div>
      {byGame.map(({ figures, chart }) => (
        <Fragment key={Object.keys(figures).join()}>{chart}</Fragment>
      ))}
    </li>
  );
}

export function StatisticsDialog({ onClose }: { onClose(): void }): ReactNode {
  const list = useMatchList();
  const profiles = usePlayers();
  const players = useMemo(() => {
    if (!list) return null;
    const all = statisticsOf(list.matches, profiles);
    const own = profiles.flatMap(({ id, name }) =>
      all.flatMap((each) => (each.player === id ? [{ ...each, name }] : [])),
    );
    const others = all.filter((each) => profiles.every(({ id }) => id !== each.player));
    return withDistinctNames([...own, ...others]);
  }, [list, profiles]);
  const screens = useScreens(players);
  return (
    <Dialog title={t`Statistics`} wide onClose={onClose}>
      {!list && <p>{t`Reading the matches…`}</p>}
      {list?.matches.some((match) => match.imported) && (
        <p className="aside">{t`Imported matches are not counted.`}</p>
      )}
      {players?.length === 0 && (
        <p>{t`Nothing to count yet. Play a game, and every seat's figures show here.`}</p>
      )}
      <ul className="rows">
        {screens &&
          players?.map((player) => <Player key={player.player} player={player} screens={screens} />)}
      </ul>
    </Dialog>
  );
}
