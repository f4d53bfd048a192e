/** Who has had the warm-up that comes before their first match of a kind. */
import { GAMES } from '../../games/definitions';
import type { MatchSetup } from '../../match/record';
import { players } from '../../storage/browser';

/** The warm-up for this match, and the profiles in its seats that have not had it. */
function newcomersTo({ game, seats, options }: MatchSetup): { warmUp: string; id: string; had: string[] }[] {
  const warmUp = GAMES[game].warmUpFor?.(options);
  return players.store.getState().all.flatMap(({ id, warmUps: had = [] }) => {
    const isSeated = seats.some(({ player, bot }) => player === id && !bot);
    return warmUp && isSeated && !had.includes(warmUp) ? [{ warmUp, id, had }] : [];
  });
}

export function needsWarmUp(setup: MatchSetup): boolean {
  return newcomersTo(setup).length > 0;
}

/** One warm-up does for everyone at the screen. */
export function markWarmedUp(setup: MatchSetup): void {
  for (const { warmUp, id, had } of newcomersTo(setup)) players.update(id, { warmUps: [...had, warmUp] });
}
