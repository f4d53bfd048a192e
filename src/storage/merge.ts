/** Joins what a backup holds to what is in this browser. */
import { idByName, identifySeats, type Player, type Players } from './players';
import { type Progress, progressOf, withProgress } from './progress';
import type { Settings } from './settings';

const union = <Item>(a: readonly Item[], b: readonly Item[]): Item[] => [...new Set([...a, ...b])];

/** A player who is here already stays as they are. */
export function mergePlayers(here: Players, backup: Players): Players {
  const added = backup.all
    .filter(({ id }) => here.all.every((player) => player.id !== id))
    // The backup's matches name their players by id, and old matches here belong to the players here.
    .map((player) => ({ ...player, migratedName: undefined }));
  return { ...here, all: [...here.all, ...added], main: backup.main ?? backup.all[0]?.id ?? here.main };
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
  const tricks = union(Object.keys(here.trickBests), Object.keys(backup.trickBests));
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

export function mergeProgress(here: Progress, backup: Progress): Progress {
  return Object.entries(backup.players).reduce((all, [player, theirs]) => {
    const ours = progressOf(all, player);
    const rounds = new Map([...theirs.rounds, ...ours.rounds].map((round) => [round.at, round]));
    const theirsIsNewer = (theirs.rounds.at(-1)?.at ?? 0) > (ours.rounds.at(-1)?.at ?? 0);
    return withProgress(all, player, {
      beaten: union(ours.beaten, theirs.beaten),
      finishes: union(ours.finishes, theirs.finishes),
      rounds: [...rounds.values()].sort((a, b) => a.at - b.at),
      recentMs: theirsIsNewer || ours.recentMs.length === 0 ? theirs.recentMs : ours.recentMs,
    });
  }, here);
}
