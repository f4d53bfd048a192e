/** Shows a dice game in which seats take turns. */
import type { MoveUpdate, Update } from '../../../match/protocol';
import type { Session } from '../../../match/session';
import type { Clip } from '../../../physics/types';
import type { Services } from '../../../presentation/presenter';
import type { Script } from '../../../presentation/timeline';
import type { TurnTypes } from '../protocol';
import { freeFaces, nextThrowers } from '../rules/position';
import type { DiceEvent, DiceState, DieColour, EventOf, ThrownDie } from '../rules/types';
import * as captions from './captions';
import { advanceView, lightSlots, type PresenterContext, type RuleQueries, say, updateSeat } from './context';
import { createPresenterBase, type DicePresenter, showSync } from './dice-presenter';
import { createHand, type Hand } from './hand';
import { supplySpots } from './places';
import type { SceneryValues } from './scenery';
import { showEnd } from './show-end';
import { READ_SECONDS, REPLAY_GAP_SECONDS, showOut, showSet } from './show-events';
import { liftDice, tumble } from './show-throw';
import { HOP_SECONDS, LIFT_SECONDS } from './sprites';

export interface TurnPresenter extends DicePresenter {
  hand: Hand;
  /** Swaps the offered die for one of this colour, if the seat has any. */
  chooseColour(colour: DieColour): void;
  /** Fast-forwards through whatever is being shown. */
  skip(): void;
}

/** Moves the camera closer if this throw could win a set. */
function leanInForSet(context: PresenterContext, [{ seat }]: ThrownDie[]): void {
  const { rules, session, scenery, timeline } = context;
  const { view } = context.hud.getState();
  const emptySlots = view.lids.flat().filter((die) => die === null).length;
  const couldWinSet = emptySlots === 1 && rules.needed(view).length === freeFaces(view).length;
  // Not for rivals' throws too, or the camera would move in and out for much of the game.
  const ours = session.seats.length === 0 || session.seats.includes(seat);
  if (ours && couldWinSet && !context.preferences().reducedMotion) scenery.lean.to(1, timeline.time, 0.7);
}

/** `events` are all those of the move. If one is a set, this waits until the die is in its slot. */
function* showPlaced(context: PresenterContext, event: EventOf<'placed'>, events: DiceEvent[]): Script {
  const { seat, lid, face } = event;
  const { sprites } = context;
  sprites.place(sprites.takeFromPlay(seat), lid, face);
  context.timeline.later(HOP_SECONDS, () => context.playCue('place'));
  updateSeat(context, seat, { note: event });
  if (events.some((other) => other.type === 'set')) yield HOP_SECONDS + 0.15;
  advanceView(context, event);
}

function* showRollOff(context: PresenterContext, event: EventOf<'rolled-off'>, clip?: Clip): Script {
  if (clip) yield* tumble(context, event.dice, clip);
  say(context, captions.rolledOff(event, context.names));
  yield 0.9;
  for (const { seat } of event.dice) {
    context.sprites.putBack(seat);
    updateSeat(context, seat, { face: null });
  }
  yield 0.3;
}

function* showEvent(context: PresenterContext, event: DiceEvent, update: MoveUpdate<TurnTypes>): Script {
  const { names, rules, hud } = context;
  switch (event.type) {
    case 'rolled-off':
      return yield* showRollOff(context, event, update.clip);
    case 'thrown':
      leanInForSet(context, event.dice);
      updateSeat(context, event.dice[0].seat, { note: null });
      if (update.clip) yield* tumble(context, event.dice, update.clip);
      advanceView(context, event);
      return yield READ_SECONDS;
    case 'placed':
      say(context, captions.placed(event, names), 'good');
      return yield* showPlaced(context, event, update.events);
    case 'dumped': {
      const { view } = hud.getState();
      say(context, captions.dumped(event, names, rules.needed(view), view.lids.length), 'bad');
      context.sprites.toss(context.sprites.takeFromPlay(event.seat), event.bin);
      updateSeat(context, event.seat, { note: event });
      return advanceView(context, event);
    }
    case 'set':
      advanceView(context, event);
      return showSet(context, event);
    case 'out':
      return showOut(context, event);
    case 'over':
      return yield* showEnd(context, event, update.view);
  }
}

/** Lifts the next die. A bot holds its die for a moment before it throws. */
function* passTurn(context: PresenterContext, view: DiceState): Script {
  const throwers = nextThrowers(view);
  if (throwers.length === 0) return;
  context.hud.setState({ phase: 'idle' });
  liftDice(context, view, throwers);
  const { hand } = context.hud.getState();
  const onlyBots = throwers.every((seat) => context.session.setup.seats[seat].bot);
  context.timeline.setSpeed(onlyBots ? context.preferences().botSpeed : 1);
  if (!hand) return yield LIFT_SECONDS;
  context.sound.cue('turn');
  const needed = `The lid needs ${context.rules.needed(view).join(', ')}.`;
  context.announce(
    view.rollOff ? 'Roll-off: throw to see who starts.' : `${context.names[hand.seat]} to throw. ${needed}`,
  );
}

function* showMove(context: PresenterContext, update: MoveUpdate<TurnTypes>): Script {
  const { view, events, outcome } = update;
  for (const event of events) yield* showEvent(context, event, update);
  context.scenery.lean.to(0, context.timeline.time, 0.6);
  context.hud.setState({ view });
  lightSlots(context, view);
  if (outcome) context.progress.setState({ outcome });
  else if (events.some((event) => event.type === 'set')) yield 0.8;
  else if (!context.session.live) yield REPLAY_GAP_SECONDS;
}

function* showUpdate(context: PresenterContext, update: Update<TurnTypes>): Script {
  if (update.type === 'refused') return say(context, update.message, 'bad');
  yield* update.type === 'sync' ? showSync(context, update) : showMove(context, update);
  yield* passTurn(context, update.view);
}

export function createTurnPresenter(
  session: Session<TurnTypes>,
  rules: RuleQueries,
  services: Services,
  scenery: SceneryValues,
): TurnPresenter {
  const spots = supplySpots(session.setup.seats.length, session.snapshot().view.lids.length > 1);
  const { context, start } = createPresenterBase<TurnTypes>(session, {
    services,
    rules,
    spots,
    scenery,
    slotGlow: 0.3,
  });
  const { timeline, hud } = context;
  return {
    ...start((update) => showUpdate(context, update)),
    hand: createHand(context),
    chooseColour(colour) {
      const { hand, view, throwers } = hud.getState();
      if (!hand || !(view.supplies[hand.seat][colour] > 0)) return;
      context.chosenColours[hand.seat] = colour;
      timeline.advance();
      liftDice(context, view, throwers);
      context.sound.cue('click');
      context.requestFrame();
    },
    skip: timeline.rush,
    setPaused(paused) {
      if (!session.shared) timeline.setPaused(paused);
    },
  };
}
