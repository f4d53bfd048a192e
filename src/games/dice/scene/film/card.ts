import { listOfNames } from '../../../../presentation/names';
import type { EndCard } from '../../../../ui/footage';
import type { Highlight } from '../../presenter/highlights';
import { seatsOf, supplyOf } from '../../rules/position';
import type { DiceState } from '../../rules/types';

/** How the match stands after a video's last highlight. */
export function cardOf({ hero }: Highlight, view: DiceState, names: string[]): EndCard {
  const scoreOf = (seat: number): number => (view.round ? view.scores[seat].points : supplyOf(view, seat));
  const unit = (seat: number): string => (view.round ? 'points' : scoreOf(seat) === 1 ? 'die' : 'dice');
  const seats = view.round ? [0] : seatsOf(view).sort((a, b) => scoreOf(b) - scoreOf(a));
  const detail = seats
    .slice(0, 3)
    .map((seat) => `${names[seat]}: ${scoreOf(seat).toLocaleString('en')} ${unit(seat)}`)
    .join(' · ');
  if (hero) return { headline: `${names[hero.seat]}: ${Math.round(hero.ms)} ms`, detail };
  if (view.round) return { headline: `${scoreOf(0).toLocaleString('en')} points`, detail: names[0] };
  const top = view.winners ?? seats.filter((seat) => scoreOf(seat) === scoreOf(seats[0]));
  const [one, many] = view.winners ? ['wins!', 'win!'] : ['leads', 'lead'];
  if (top.length === seats.length && !view.winners) return { headline: 'All level', detail };
  return {
    headline: `${listOfNames(top.map((seat) => names[seat]))} ${top.length > 1 ? many : one}`,
    detail,
  };
}
