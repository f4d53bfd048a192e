/** The end of a match, as a scene: the winners' dice build a tower on the lid, and the losers are thrown out. */
import type { MoveUpdate } from '../../../match/protocol';
import type { Outcome } from '../../../match/rules';
import { celebrates, onlookers } from '../../../match/session';
import type { Script } from '../../../presentation/timeline';
import { tellEnd } from '../model/dice-model';
import type { TurnTypes, VolleyTypes } from '../protocol';
import { guestDoes, raccoonDoes, rivalSeatIn } from './characters';
import { lightSlots, type PresenterContext } from './context';
import { showFinale } from './director';

/** Long enough for the last die to come down, in its slot or in a bin. */
const LAST_DIE_SECONDS = 1.1;
const LOSER_GAP_SECONDS = 0.45;
const TOWER_SECONDS = 1.5;

const isWonHere = ({ session }: PresenterContext, { winners }: Outcome): boolean =>
  celebrates({ seats: onlookers(session) }, winners);

export function celebrate(context: PresenterContext, outcome: Outcome): void {
  const { sprites, scenery, timeline, names } = context;
  const { winners, places = [] } = outcome;
  const won = isWonHere(context, outcome);
  const still = context.preferences().reducedMotion;
  showFinale(context);
  context.sound.cue(won ? 'win' : 'lose');
  scenery.raccoon.to(1, timeline.time, 0.3);
  const buildTower = sprites.gatherWinners(winners);
  buildTower();

  const losers = [...names.keys()]
    .filter((seat) => !winners.includes(seat))
    .sort((a, b) => places[b] - places[a]);
  for (const [index, seat] of losers.entries()) {
    timeline.later(TOWER_SECONDS / 2 + index * LOSER_GAP_SECONDS, () => {
      sprites.throwOut(seat);
      raccoonDoes(context, 'duck');
    });
  }
  const lastInAt = TOWER_SECONDS + losers.length * LOSER_GAP_SECONDS;
  timeline.later(lastInAt + 0.4, () => raccoonDoes(context, won ? 'cheer' : 'sulk', won ? 2.7 : Infinity));
  const guestWon = winners.includes(rivalSeatIn(context.session.setup.seats) ?? winners[0]);
  guestDoes(context, guestWon ? 'cheer' : 'sulk', guestWon ? 4.5 : Infinity);
  // The tower dances a few times and then stands, so that a result that is left open draws nothing.
  if (!still) for (const delay of [0.4, 2.2]) timeline.later(lastInAt + delay, buildTower);
}

export function* showEnd(
  context: PresenterContext,
  { view, outcome }: MoveUpdate<TurnTypes | VolleyTypes>,
): Script {
  if (!outcome) return;
  context.timeline.setSpeed(1);
  yield LAST_DIE_SECONDS;
  lightSlots(context, view);
  tellEnd(context, view, isWonHere(context, outcome));
  // When the lid decided the game, there is time to count its dice.
  yield view.wonByLid ? 1.9 : 0.7;
  celebrate(context, outcome);
}
