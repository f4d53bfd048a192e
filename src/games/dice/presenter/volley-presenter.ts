/** Shows a real-time dice game, in which every seat throws at once. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { MoveUpdate, Update } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Services } from '../../../presentation/presenter';
import type { Script } from '../../../presentation/timeline';
import { easeIn } from '../../../presentation/tween';
import type { Action, VolleyTypes } from '../protocol';
import { colourToThrow } from '../rules/position';
import type { DiceEvent, EventOf } from '../rules/types';
import * as captions from './captions';
import {
  advanceView,
  lightSlots,
  type RuleQueries,
  say,
  shakeCamera,
  showBanner,
  updateSeat,
} from './context';
import { createPresenterBase, type DicePresenter, showSync } from './dice-presenter';
import { createHand, type Hand } from './hand';
import { type HudState, type RaceState, raceStateFor } from './hud-state';
import { supplySpots } from './places';
import type { SceneryValues } from './scenery';
import { showEnd } from './show-end';
import { READ_SECONDS, REPLAY_GAP_SECONDS, showDumped, showOut, showPlaced, showSet } from './show-events';
import { leanInForSet, tumble } from './show-throw';
import { showCue, type VolleyContext } from './volley-cues';

export interface VolleyPresenter extends DicePresenter {
  race: StoreApi<RaceState>;
  hand: Hand;
  /** `at` is the input event's own timestamp. */
  press(seat: Seat, action: Action, at: number): void;
  /** Fast-forwards a replay, or the end of a match. A live race can't be hurried. */
  skip(): void;
}

/** Less than in a game by turns, so that the dumpster stays where a pointer expects it. */
const LEAN = 0.4;

function* showThrown(
  context: VolleyContext,
  event: EventOf<'thrown'>,
  update: MoveUpdate<VolleyTypes>,
): Script {
  const { hud, race, session, names } = context;
  if (update.clip) {
    hud.setState(({ seats }) => ({ seats: seats.map(() => ({ face: null, note: null })) }));
    race.setState({ timer: null, count: null, locked: [] });
    leanInForSet(context, event.dice, LEAN);
    yield* tumble(context, event.dice, update.clip);
  }
  advanceView(context, event);
  race.setState({ watched: event.volley?.watched ?? false });
  for (const { seat, face } of event.dice) {
    if (session.seats.includes(seat)) context.announce(`${names[seat]}: ${face}`);
  }
  if (!update.view.volley) yield READ_SECONDS;
}

function* showFined(context: VolleyContext, event: EventOf<'fined'>): Script {
  const text = captions.fined(event, context.names);
  context.playCue('siren');
  shakeCamera(context, 0.6);
  showBanner(context, { kind: 'caught', title: 'Caught waiting!', text }, 2.4);
  say(context, `Caught waiting: ${text}`, 'bad');
  updateSeat(context, event.seat, { note: { kind: 'fined', dice: event.colours.length } });
  for (const colour of event.colours) {
    yield 0.11;
    context.sprites.dumpFromSupply(event.seat, colour);
    advanceView(context, { ...event, colours: [colour] });
  }
}

function* showEvent(context: VolleyContext, event: DiceEvent, update: MoveUpdate<VolleyTypes>): Script {
  const { names, rules, hud } = context;
  switch (event.type) {
    case 'thrown':
      return yield* showThrown(context, event, update);
    // A race is too quick for a caption about each die, so only screen readers get these sentences.
    case 'placed':
      context.announce(captions.placed(event, names));
      return yield* showPlaced(context, event, update.events);
    case 'dumped':
      context.announce(captions.dumped(event, names, rules.needed(hud.getState().view), 1));
      return showDumped(context, event);
    case 'fined':
      return yield* showFined(context, event);
    case 'set':
      return showSet(context, event);
    case 'out':
      return showOut(context, event);
    case 'over':
      context.race.setState({ timer: null, watched: false });
      return yield* showEnd(context, event, update.view);
  }
}

function* showMove(context: VolleyContext, update: MoveUpdate<VolleyTypes>): Script {
  const { view, events, outcome } = update;
  const { scenery, timeline, hud, race } = context;
  // A page that joined in mid-race never saw the signal, but may have seen the lid start to fall.
  if (!view.volley && (hud.getState().phase === 'race' || race.getState().timer?.slam)) {
    hud.setState({ phase: 'idle' });
    race.setState({ timer: null });
    timeline.later(0.1, () => !view.winners && scenery.lid.to(0, timeline.time, 0.25, easeIn));
  }
  for (const event of events) yield* showEvent(context, event, update);
  if (!view.volley) scenery.lean.to(0, timeline.time, 0.6);
  hud.setState({ view });
  lightSlots(context, view);
  if (outcome) context.progress.setState({ outcome });
  else if (!context.session.live) yield REPLAY_GAP_SECONDS;
}

function* showUpdate(context: VolleyContext, update: Update<VolleyTypes>): Script {
  if (update.type === 'sync') {
    context.race.setState(raceStateFor(update.view));
    yield* showSync(context, update);
  } else if (update.type === 'move') yield* showMove(context, update);
  else if (update.type === 'refused') say(context, update.message, 'bad');
  else showCue(context, update);
}

export function createVolleyPresenter(
  session: Session<VolleyTypes>,
  rules: RuleQueries,
  services: Services,
  scenery: SceneryValues,
): VolleyPresenter {
  const spots = supplySpots(session.setup.seats.length, { spread: true });
  const base = createPresenterBase<VolleyTypes>(session, { services, rules, spots, scenery });
  const race = createStore(() => raceStateFor(session.snapshot().view));
  const context: VolleyContext = { ...base.context, session, race };
  const { timeline, hud } = context;

  /** Everyone throws their own die, so the pointer passes to the next person at this page. */
  function nextHand({ hand, throwers, view }: HudState): HudState['hand'] {
    const seat = throwers.find((other) => hand && other > hand.seat && session.seats.includes(other));
    return seat === undefined ? null : { seat, colour: colourToThrow(view, seat) };
  }

  return {
    ...base.start((update) => showUpdate(context, update)),
    race,
    hand: createHand(context, nextHand),
    press: (seat, action, at) => session.send({ type: 'press', seat, action, at }),
    skip() {
      if (!session.live || hud.getState().view.winners) timeline.rush();
    },
    setPaused(paused) {
      // A live race is paused in its host, and dice that are in the air still come down.
      if (session.live) session.setPaused?.(paused);
      else timeline.setPaused(paused);
    },
  };
}
