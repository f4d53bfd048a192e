import { t } from '@lingui/core/macro';
import { labelled } from '../../../../i18n/format';
import { inSentence } from '../../../../presentation/names';
import type { EndCard } from '../../../../ui/footage';
import { listSeats } from '../../model/captions';
import { diceCount, milliseconds, pointsText } from '../../model/words';
import type { Highlight } from '../../presenter/highlights';
import { seatsOf, supplyOf } from '../../rules/position';
import type { DiceState } from '../../rules/types';

/** How the match stands after a video's last highlight. */
export function cardOf({ hero }: Highlight, view: DiceState, seatNames: string[]): EndCard {
  const scoreOf = (seat: number): number => (view.round ? view.scores[seat].points : supplyOf(view, seat));
  const seats = view.round ? [0] : seatsOf(view).sort((a, b) => scoreOf(b) - scoreOf(a));
  const detail = seats
    .slice(0, 3)
    .map((seat) =>
      labelled(
        inSentence(seatNames[seat]),
        view.round ? pointsText(scoreOf(seat)) : diceCount(scoreOf(seat)),
      ),
    )
    .join(' · ');
  if (hero) return { headline: labelled(inSentence(seatNames[hero.seat]), milliseconds(hero.ms)), detail };
  if (view.round) return { headline: pointsText(scoreOf(0)), detail: inSentence(seatNames[0]) };
  const top = view.winners ?? seats.filter((seat) => scoreOf(seat) === scoreOf(seats[0]));
  if (top.length === seats.length && !view.winners)
    return {
      headline: t({ comment: 'Headline of a video: every player has as many dice', message: `All level` }),
      detail,
    };
  const names = listSeats(top, seatNames);
  if (top.length > 1)
    return {
      headline: view.winners
        ? t`${names} win!`
        : t({ comment: 'Headline of a video: these players are ahead', message: `${names} lead` }),
      detail,
    };
  const name = names;
  return {
    headline: view.winners
      ? t`${name} wins!`
      : t({ comment: 'Headline of a video: this player is ahead', message: `${name} leads` }),
    detail,
  };
}
