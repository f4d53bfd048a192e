/** Shows a dice game in which seats take turns. */

import type { MoveUpdate, Update } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Clip } from '../../../physics/types';
import type { Services } from '../../../presentation/presenter';
import type { Script } from '../../../presentation/timeline';
import type { RuleQueries } from '../model/dice-model';
import { advanceView, say, updateSeat } from '../model/dice-model';
import { refusalText } from '../model/refusal-text';
import type { TurnModel } from '../model/turn-model';
import { isDryRun, tellThrow, tellTurn } from '../model/turn-model';
import type { TurnTypes } from '../protocol';
import { nextThrowers } from '../rules/position';
import type { DiceEvent, DiceState, DieColour, EventOf, ThrownDie } from '../rules/types';
import { raccoonCatches, raccoonDoes } from './characters';
import { lightSlots, type PresenterContext, shakeCamera } from './context';
import { createPresenterBase, type DicePresenter, showSync } from './dice-presenter';
import {
  endCloseUp,
  filmBigThrow,
  showBothLids,
  showDumpster,
  showLid,
  showTable,
  stakesOf,
} from './director';
import { createHand, type Hand } from './hand';
import { snap } from './knocks';
import { holding } from './pieces/paws';
import { supplySpots } from './pieces/places';
import type { SceneryValues } from './pieces/scenery';
import { FLIP_SECONDS, HOP_SECONDS, LIFT_SECONDS } from './pieces/sprites';
import { showEnd } from './show-end';
import { READ_SECONDS, REPLAY_GAP_SECONDS, showOut } from './show-events';
import { holdBackCount, lightSet, paySet } from './show-set';
import { liftDice, tumble } from './show-throw';
import { SOUNDS } from './sounds';

export interface TurnPresenter extends DicePresenter {
  hand: Hand;
  /** Swaps the offered die for one of this colour, if the seat has any. */
  chooseColour(colour: DieColour): void;
  /** Fast-forwards through whatever is being shown. */
  skip(): void;
}

/** How much longer a seat at another page, or a bot, holds its die when something hangs on the throw. */
const BUILD_UP_SECONDS = 0.3;
/** The camera starts to pull back this long before the die moves on, so that it is seen to go. */
const PULL_BACK_LEAD_SECONDS = 0.2;
/** From the top of a dumped die's flip until it hits the heap. */
const DROP_SECONDS = 0.55;
const SET_BEAT_SECONDS = 0.11;
const SET_HOLD_SECONDS = 0.5;
const TRICKS = [undefined, 'catch', undefined, 'rummage', undefined] as const;

interface TurnContext extends PresenterContext, Pick<TurnModel, 'dumpsInARow'> {
  /** Whether the last throw could have won a set. */
  couldWinSet: boolean;
}

/** A lone thrower's paw comes in for its die, and stays with it. In Bin Battle its arm would hide the can's lid. */
function offerDice(context: PresenterContext, view: DiceState, throwers: Seat[]): void {
  const { paws, sprites } = context;
  liftDice(context, view, throwers);
  for (const seat of view.supplies.keys()) {
    const die = throwers.join() === String(seat) && view.lids.length === 1 && sprites.inPlay[seat];
    paws.show(seat, Boolean(die));
    if (die) paws.follow(seat, () => holding(sprites.positionOf(die)), LIFT_SECONDS, 1);
  }
}

function* letGoAndTumble(context: PresenterContext, dice: ThrownDie[], clip?: Clip): Script {
  for (const { seat } of dice) {
    context.paws.goHome(seat);
    context.paws.show(seat, false);
  }
  if (clip) yield* tumble(context, dice, clip);
}

function* showThrown(context: TurnContext, event: EventOf<'thrown'>, clip?: Clip): Script {
  updateSeat(context, event.dice[0].seat, { note: null });
  const { stakes } = context.hud.getState();
  context.couldWinSet = stakes?.setFace !== undefined;
  showLid(context, event.dice);
  const keepStepSeconds = clip && stakes ? filmBigThrow(context, clip) : 0;
  yield* letGoAndTumble(context, event.dice, clip);
  if (clip) yield keepStepSeconds;
  advanceView(context, event);
  yield READ_SECONDS;
  if (!stakes) return;
  context.hud.setState({ stakes: null });
  endCloseUp(context);
  yield PULL_BACK_LEAD_SECONDS;
}

function showDumped(context: TurnContext, event: EventOf<'dumped'>): void {
  const { sprites, timeline } = context;
  tellThrow(context, event);
  const dryRun = isDryRun(context);
  showDumpster(context);
  const die = sprites.takeFromPlay(event.seat);
  // The raccoon's tricks take turns, and only on a throw that it has no other answer to.
  const trick =
    dryRun || context.couldWinSet || event.bin !== 0
      ? undefined
      : TRICKS[context.hud.getState().view.dumped.length % TRICKS.length];
  if (trick !== 'catch' || !raccoonCatches(context, die)) {
    sprites.flipInto(die, event.bin);
    if (event.bin === 0) {
      timeline.later(FLIP_SECONDS, () => raccoonDoes(context, 'duck'));
      timeline.later(FLIP_SECONDS + DROP_SECONDS, () => shakeCamera(context, 0.3));
    }
  }
  if (trick === 'rummage') timeline.later(FLIP_SECONDS + DROP_SECONDS, () => raccoonDoes(context, 'rummage'));
  if (context.couldWinSet) context.playCue(SOUNDS.groan);
  if (dryRun || context.couldWinSet)
    timeline.later(FLIP_SECONDS + 0.75, () => raccoonDoes(context, dryRun ? 'doze' : 'wince'));
  advanceView(context, event);
}

function* showSet(context: PresenterContext, event: EventOf<'set'>): Script {
  const { hud, timeline, preferences } = context;
  // A set is worth watching, whoever made it.
  timeline.setSpeed(Math.min(timeline.speed, 2));
  if (hud.getState().view.lids.length > 1) showBothLids(context);
  lightSet(context, event, SET_BEAT_SECONDS);
  yield 6 * SET_BEAT_SECONDS + SET_HOLD_SECONDS;
  if (!preferences().reducedMotion) showTable(context);
  yield 0.25;
  holdBackCount(context, event);
  advanceView(context, event);
  const seconds = paySet(context, event);
  lightSlots(context, hud.getState().view);
  yield seconds;
}

/** `events` are all those of the move. For a set, or on the can's lid, this waits until the die is in its slot. */
function* showPlaced(context: PresenterContext, event: EventOf<'placed'>, events: DiceEvent[]): Script {
  const { seat, lid, face } = event;
  const { sprites } = context;
  if (lid > 0) showBothLids(context);
  sprites.place(sprites.takeFromPlay(seat), lid, face);
  context.timeline.later(HOP_SECONDS, () => snap(context, lid, face));
  if (events.some((other) => other.type === 'set')) yield HOP_SECONDS + 0.1;
  else if (lid > 0) yield HOP_SECONDS + 0.1;
  advanceView(context, event);
}

function* showRollOff(context: TurnContext, event: EventOf<'rolled-off'>, clip?: Clip): Script {
  showLid(context, event.dice);
  yield* letGoAndTumble(context, event.dice, clip);
  tellThrow(context, event);
  yield 0.9;
  for (const { seat } of event.dice) {
    context.sprites.putBack(seat);
    updateSeat(context, seat, { face: null });
  }
  yield 0.3;
}

function* showEvent(context: TurnContext, event: DiceEvent, update: MoveUpdate<TurnTypes>): Script {
  switch (event.type) {
    case 'rolled-off':
      return yield* showRollOff(context, event, update.clip);
    case 'thrown':
      return yield* showThrown(context, event, update.clip);
    case 'placed':
      tellThrow(context, event);
      return yield* showPlaced(context, event, update.events);
    case 'dumped':
      return showDumped(context, event);
    case 'set':
      return yield* showSet(context, event);
    case 'out':
      yield 0.5;
      showOut(context, event);
      return yield update.outcome ? 0 : 0.8;
    case 'over':
      return yield* showEnd(context, update);
  }
}

/** Lifts the next die. A bot holds its die for a moment before it throws. */
function* passTurn(context: TurnContext, view: DiceState): Script {
  const throwers = nextThrowers(view);
  if (throwers.length === 0) {
    for (const seat of view.supplies.keys()) context.paws.show(seat, false);
    return;
  }
  const stakes = stakesOf(context.rules, view, throwers[0]);
  context.hud.setState({ phase: 'idle', stakes });
  offerDice(context, view, throwers);
  const { hand } = context.hud.getState();
  const onlyBots = throwers.every((seat) => context.session.setup.seats[seat].bot);
  // Online pages all play at one speed, so that they stay in step.
  context.timeline.setSpeed(onlyBots && !context.session.shared ? context.preferences().botSpeed : 1);
  if (stakes) context.playCue(SOUNDS.buildUp);
  if (!hand) return yield LIFT_SECONDS + (stakes ? BUILD_UP_SECONDS : 0);
  if (!stakes) context.sound.cue('turn');
  tellTurn(context, view, hand.seat);
}

function* showMove(context: TurnContext, update: MoveUpdate<TurnTypes>): Script {
  const { view, events, outcome } = update;
  for (const event of events) yield* showEvent(context, event, update);

  context.hud.setState({ view });
  lightSlots(context, view);
  if (outcome) context.progress.setState({ outcome });
  else if (!context.session.live) yield REPLAY_GAP_SECONDS;
}

function* showUpdate(context: TurnContext, update: Update<TurnTypes>): Script {
  if (update.type === 'refused') return say(context, refusalText(update.refusal), 'bad');
  if (update.type === 'sync') showSync(context, update);
  else yield* showMove(context, update);
  if (!update.outcome) context.scenery.raccoon.to(1, context.timeline.time, 0);
  yield* passTurn(context, update.view);
}

export function createTurnPresenter(
  session: Session<TurnTypes>,
  rules: RuleQueries,
  services: Services,
  scenery: SceneryValues,
): TurnPresenter {
  const spots = supplySpots(session.setup.seats.length, session.snapshot().view.lids.length > 1);
  const base = createPresenterBase<TurnTypes>(session, {
    services,
    rules,
    spots,
    scenery,
    slotGlow: 0.3,
    takesTurns: true,
  });
  const context: TurnContext = { ...base.context, dumpsInARow: 0, couldWinSet: false };
  const { timeline, hud } = context;
  return {
    ...base.start((update) => showUpdate(context, update)),
    hand: createHand(context),
    chooseColour(colour) {
      const { hand, view, throwers } = hud.getState();
      if (!hand || !(view.supplies[hand.seat][colour] > 0)) return;
      context.chosenColours[hand.seat] = colour;
      timeline.advance();
      offerDice(context, view, throwers);
      context.sound.cue('click');
      context.requestFrame();
    },
    skip: timeline.rush,
    setPaused(paused) {
      if (!session.shared) timeline.setPaused(paused);
    },
  };
}
