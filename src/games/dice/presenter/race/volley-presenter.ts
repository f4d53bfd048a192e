/** Shows a real-time dice game, in which every seat throws at once. */
import type { StoreApi } from 'zustand/vanilla';
import type { SyncUpdate, Update } from '../../../../match/protocol';
import { allSeats, type Seat } from '../../../../match/rules';
import type { Session } from '../../../../match/session';
import type { Services } from '../../../../presentation/presenter';
import type { Script } from '../../../../presentation/timeline';
import type { RuleQueries } from '../../model/dice-model';
import { say } from '../../model/dice-model';
import type { HudState, RaceState } from '../../model/hud-state';
import { resetRace, showNote, withRace } from '../../model/race-model';
import { refusalText } from '../../model/refusal-text';
import type { VolleyTypes } from '../../protocol';
import { colourToThrow, isOut } from '../../rules/position';
import type { VolleyOptions } from '../../schemas';
import { createPresenterBase, type DicePresenter, showSync } from '../dice-presenter';
import { createHand, type Hand } from '../hand';
import { raceSpots } from '../pieces/places';
import type { SceneryValues } from '../pieces/scenery';
import { SOUNDS } from '../sounds';
import { type Carrying, createCarrying } from './carrying';
import type { Target } from './drop-target';
import { PawMoves } from './paw-moves';
import { createSticks, type Steer } from './stick';
import { canPlay, type VolleyContext } from './volley-context';
import { showCue, showSignal } from './volley-cues';
import { showMove } from './volley-events';

export interface VolleyPresenter extends DicePresenter {
  options: VolleyOptions;
  race: StoreApi<RaceState>;
  hand: Hand;
  /** Whether the seat's paw has gone for its die. */
  isEngaged(seat: Seat): boolean;
  /** The share of a seat's time that is left, from 1 to 0. Null until its clock has started. */
  timeLeft(seat: Seat): number | null;
  /** Seconds since the seat's die landed, which are negative while it rolls. Null outside a race. */
  secondsDown(seat: Seat): number | null;
  /** A key, a button or a click. `at` is the input event's own timestamp. */
  press(seat: Seat, target: Target, at: number): void;
  reach: Carrying['begin'];
  steer: Steer;
  /** Fast-forwards a replay, or the end of a match. A live race can't be hurried. */
  skip(): void;
}

/** Bright enough to tell a free slot from a full one without looking straight at it. */
const SLOT_GLOW = 0.8;

function reset(context: VolleyContext, update: SyncUpdate<VolleyTypes>): void {
  const { moves } = context;
  moves.busyUntil = 0;
  resetRace(context, update.view);
  for (const seat of allSeats(context.names.length)) {
    moves.rest(seat);
    context.paws.show(seat, !update.outcome && !isOut(update.view, seat));
  }
  showSync(context, update);
}

function* showUpdate(context: VolleyContext, update: Update<VolleyTypes>): Script {
  // A new volley waits for the last one's dice to be cleared away. A late press's margin doesn't.
  if (update.type === 'countdown') yield context.moves.secondsLeft;
  if (update.type === 'sync') reset(context, update);
  else if (update.type === 'move' && update.events[0].type === 'taken-back')
    reset(context, { ...update, type: 'sync' });
  else if (update.type === 'move') yield* showMove(context, update);
  else if (update.type === 'refused') say(context, refusalText(update.refusal), 'bad');
  else if (update.type === 'signal') yield* showSignal(context, update);
  else showCue(context, update);
}

export function createVolleyPresenter(
  session: Session<VolleyTypes>,
  rules: RuleQueries,
  services: Services,
  scenery: SceneryValues,
): VolleyPresenter {
  const seats = session.setup.seats.length;
  const spots = raceSpots(seats);
  const base = createPresenterBase<VolleyTypes>(session, {
    services,
    rules,
    spots,
    scenery,
    slotGlow: session.options.twist === 'unlit' ? 0 : SLOT_GLOW,
  });
  const { timeline, hud } = base.context;

  const context: VolleyContext = {
    ...withRace(base.context),
    session,
    moves: new PawMoves(base.context),
    thrownAt: 0,
    onClockStart(seat) {
      if (session.seats.includes(seat)) carrying.retry();
      else moves.creep(seat);
      // People who share a screen would take each other's sound for their own.
      if (hud.getState().phase === 'scramble' && session.seats.join() === String(seat))
        context.playCue(SOUNDS.landed);
    },
  };
  const { race, moves } = context;
  const carrying = createCarrying(context);
  const presenter = base.start((update) => showUpdate(context, update));

  /** Everyone throws their own die, so the pointer passes to the next person at this page. */
  function nextHand({ hand, throwers, view }: HudState): HudState['hand'] {
    const seat = throwers.find((other) => hand && other > hand.seat && session.seats.includes(other));
    return seat === undefined ? null : { seat, colour: colourToThrow(view, seat) };
  }

  function press(seat: Seat, target: Target, at: number): void {
    timeline.advance();
    const { clocks } = context;
    // The paw sets off at once. The verdict, a moment later, says how it ends.
    if (clocks && canPlay(context, seat) && !race.getState().locked.includes(seat)) {
      if (session.options.hands) showNote(context, seat, { type: 'not-carried' });
      else moves.reach(seat, rightIfOneKey(seat, target), timeline.time, clocks.startsAt[seat]);
    }
    session.send({ type: 'press', seat, ...target, at });
  }

  function rightIfOneKey(seat: Seat, { action }: Target): Target['action'] {
    if (!session.setup.seats[seat].oneKey) return action;
    return hud.getState().view.volley?.slotTaken.includes(seat) ? 'dump' : 'dash';
  }

  return {
    ...presenter,
    options: session.options,
    race,
    hand: createHand(context, nextHand),
    isEngaged: (seat) => moves.isEngaged(seat),
    timeLeft(seat) {
      const { clocks } = context;
      if (!clocks || !canPlay(context, seat)) return null;
      return Math.max(0, (clocks.closesAt[seat] - timeline.time) / clocks.limit);
    },
    secondsDown: (seat) => context.clocks && timeline.time - context.clocks.startsAt[seat],
    frame() {
      const moving = presenter.frame();
      const ringsRun = context.clocks !== null && hud.getState().view.volley !== null;
      return moving || (ringsRun && !timeline.paused);
    },
    press(seat, target, at) {
      // Waste War has no DUMP, so that key does nothing there.
      if (target.action === 'dash' || rules.canDump || session.setup.seats[seat].oneKey)
        press(seat, target, at);
    },
    reach: carrying.begin,
    steer: createSticks(context, carrying),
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
