/** Joins what a backup holds to what is in this browser. */
import { idByName, identifySeats, type Player, type Players } from './players';
import type { Settings } from './settings';

function withCupsOf(player: Player, others: readonly Player[]): Player {
  const won = others.find(({ id }) => id === player.id)?.cupsWon;
  return won ? { ...player, cupsWon: [...new Set([...(player.cupsWon ?? []), ...won])] } : player;
}

/** A player who is here already stays as they are, but gains the cups that they won elsewhere. */
export function mergePlayers(here: Players, backup: Players): Players {
  const notIn = (list: readonly Player[], others: readonly Player[]): Player[] =>
    list.filter(({ id }) => others.every((player) => player.id !== id));
  // The backup's matches name their players by id, and old matches here belong to the players here.
  const added = (list: readonly Player[], others: readonly Player[]): Player[] =>
    notIn(list, others).map((player) => ({ ...player, migratedName: undefined }));
  const all = [...here.all.map((player) => withCupsOf(player, backup.all)), ...added(backup.all, here.all)];
  const { deleted = [] } = here;
  return {
    ...here,
    all,
    deleted: notIn([...deleted, ...added(backup.deleted ?? [], deleted)], all),
    main: backup.main ?? backup.all[0]?.id ?? here.main,
  };
}

/** The backup's preferences are taken, but not its graphics quality, which was chosen for another machine. */
export function mergeSettings(here: Settings, backup: Settings, profiles: readonly Player[]): Settings {
  const stickers = backup.stickers.map((sticker) => {
    const id = idByName(sticker.name, profiles);
    return !sticker.player && profiles.some((each) => each.id === id) ? { ...sticker, player: id } : sticker;
  });
  const isNew = ({ name, player, since }: Settings['stickers'][number]): boolean =>
    here.stickers.every((worn) =>
      player && worn.player ? worn.player !== player : worn.name !== name || worn.since !== since,
    );
  const tricks = Object.keys({ ...here.trickBests, ...backup.trickBests });
  const bestAt = (trick: string): number =>
    Math.max(here.trickBests[trick] ?? 0, backup.trickBests[trick] ?? 0);
  return {
    ...backup,
    quality: here.quality,
    stickers: [...here.stickers, ...stickers.filter(isNew)],
    trickBests: Object.fromEntries(tricks.map((trick) => [trick, bestAt(trick)])),
    padButtons: { ...here.padButtons, ...backup.padButtons },
    lastSetup: backup.lastSetup
      ? { ...backup.lastSetup, seats: identifySeats(backup.lastSetup.seats, profiles) }
      : here.lastSetup,
  };
}
