import { players } from '../../storage/browser';

/** A cup counts once, however often its podium is shown. */
export function noteCupWon(player: string | undefined, cup: string): void {
  const { id, cupsWon = [] } = players.store.getState().all.find((each) => each.id === player) ?? {};
  if (id && !cupsWon.includes(cup)) players.update(id, { cupsWon: [...cupsWon, cup] });
}
