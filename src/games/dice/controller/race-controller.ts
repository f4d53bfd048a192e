/** Follows a real-time dice game. Verdicts are shown as they come, and only a throw is held back until it lands. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ControllerServices } from '../../../controller/game-controller';
import type { MoveUpdate, Update } from '../../../match/protocol';
import type { RemoteMatch } from '../../../net/remote-session';
import type { Flick } from '../../../physics/types';
import { inSentence } from '../../../presentation/names';
import { LOCK_MS } from '../driver/pace';
import type { Note } from '../model/hud-state';
import { describeNote, mistakeOf } from '../model/notes';
import type { PressInput, VolleyTypes } from '../protocol';
import { seatsWithDice } from '../rules/position';
import type { DiceEvent, DiceState } from '../rules/types';
import { createRaceTimer } from './race-timer';
import { type ControllerState, rolling, stateFor, withFace } from './state';
import { gestureFor } from './throw-gesture';

export interface RaceControllerState extends ControllerState {
  /** `race` runs from the signal, or from the landing of this seat's die. */
  phase: 'idle' | 'countdown' | 'tumble' | 'hold' | 'race' | 'paused';
  watched: boolean;
  lidFalling: boolean;
  locked: boolean;
}

export interface RaceController {
  match: RemoteMatch<VolleyTypes>;
  state: StoreApi<RaceControllerState>;
  throwDie(flick?: Flick): void;
  /** `at` is the input event's own timestamp. */
  press(target: Pick<PressInput, 'action' | 'slot' | 'carried'>, at: number): void;
  dispose(): void;
}

const AT_REST = { phase: 'idle', watched: false, lidFalling: false, locked: false } as const;
/** Time to take in the last volley, and to stop pressing, before the result covers the buttons. */
const RESULT_AFTER_MS = 1800;
const READ_MS = 400;

export function createRaceController(
  match: RemoteMatch<VolleyTypes>,
  services: ControllerServices,
): RaceController {
  const { clock, random, bigScreen, vibrate, announce } = services;
  const [seat] = match.seats;
  const names = match.setup.seats.map(({ name }) => inSentence(name));
  const state = createStore<RaceControllerState>(() => ({
    ...stateFor(match.snapshot().view, null),
    ...AT_REST,
  }));
  const timer = createRaceTimer(match, services);
  let cancels: (() => void)[] = [];
  /** Finishes showing a throw at once, as the next update can't wait for it. */
  let finishThrow: (() => void) | undefined;
  let cancelUnlock: (() => void) | undefined;
  /** When this seat's clock starts, once that is known. */
  let startsAt: number | null = null;
  /** A scramble that was cut short goes on a signal too. */
  let onSignal = false;

  const at = (time: number, call: () => void): void =>
    void cancels.push(clock.after(time - clock.now(), call));

  function clear(): void {
    for (const cancel of [...cancels, cancelUnlock]) cancel?.();
    [cancels, finishThrow, startsAt, onSignal] = [[], undefined, null, false];
    timer.reset();
  }

  function showNote(note: Note): void {
    const { full: text, tone } = describeNote(note, names);
    state.setState({ caption: { text, tone } });
    announce(text);
    if (tone !== 'plain') vibrate(tone);
  }

  /** A lock runs from the fumble or from the start of the seat's clock, whichever is later. */
  function unlockLater(): void {
    cancelUnlock?.();
    if (startsAt === null) return;
    cancelUnlock = clock.after(Math.max(0, startsAt - clock.now()) + LOCK_MS, () =>
      state.setState({ locked: false }),
    );
  }

  function startClock(time: number): void {
    startsAt = time;
    if (state.getState().locked) unlockLater();
  }

  function showVerdicts({ events, view, outcome }: MoveUpdate<VolleyTypes>): void {
    const isOwnNote = (event: DiceEvent): event is DiceEvent & Note =>
      ['placed', 'dumped', 'fined', 'set', 'spilled'].includes(event.type) &&
      'seat' in event &&
      event.seat === seat;
    const note = events.findLast(isOwnNote);
    if (note) showNote(note);
    state.setState(({ dice }) => ({ view, dice: dice.filter((die) => view.held[die.seat]) }));
    if (!view.volley) state.setState(AT_REST);
    if (outcome) clock.after(RESULT_AFTER_MS, () => state.setState({ outcome }));
  }

  function showMove(update: MoveUpdate<VolleyTypes>): void {
    const thrown = update.events.find((event) => event.type === 'thrown');
    if (!thrown) {
      showVerdicts(update);
      return;
    }
    const { view, clipSeconds = 0 } = update;
    state.setState({ phase: 'tumble', dice: rolling(thrown.dice), canThrow: false });
    if (view.scramble) {
      showVerdicts(update);
      return;
    }
    // With no race to follow, the faces stay a moment before the dice go.
    const restAt = clock.now() + 1000 * clipSeconds;
    const finish = (): void => {
      if (finishThrow !== finish) return;
      finishThrow = undefined;
      state.setState({ dice: thrown.dice });
      showVerdicts(update);
    };
    finishThrow = finish;
    at(restAt, () => finishThrow === finish && state.setState({ dice: thrown.dice }));
    at(restAt + READ_MS, finish);
  }

  function land(view: DiceState, origin: number, landingsMs: number[]): void {
    startClock(origin + (landingsMs[seat] ?? 0));
    for (const [each, die] of view.held.entries()) {
      if (!die) continue;
      at(origin + landingsMs[each], () =>
        state.setState(({ dice, phase }) => ({
          dice: withFace(dice, each, die.face),
          phase: each === seat && phase === 'tumble' ? 'race' : phase,
        })),
      );
    }
  }

  function hold(view: DiceState): void {
    onSignal = true;
    timer.hold();
    state.setState({ phase: 'hold', dice: stateFor({ ...view, scramble: false }, null).dice });
  }

  function signal(round: number): void {
    // On the plain table, the clock starts on the frame that shows this.
    if (!bigScreen.following.getState()) state.setState({ phase: 'race' });
    timer.start(round, (time) => {
      startClock(time);
      state.setState(({ phase }) => ({ phase: phase === 'hold' ? 'race' : phase }));
    });
  }

  function receive(update: Update<VolleyTypes>, round: number): void {
    finishThrow?.();
    const { view } = state.getState();
    switch (update.type) {
      case 'sync':
        clear();
        state.setState({ ...stateFor(update.view, update.outcome), ...AT_REST });
        break;
      case 'move':
        showMove(update);
        break;
      case 'countdown':
        clear();
        state.setState({ ...AT_REST, phase: 'countdown', watched: update.watched, dice: [] });
        state.setState({ canThrow: seatsWithDice(view).includes(seat) });
        break;
      case 'hold':
        hold(view);
        break;
      case 'signal':
        signal(round);
        break;
      case 'scramble':
        timer.start(round, (origin) => land(view, origin, update.landingsMs));
        break;
      case 'fumble':
        if (update.seat !== seat) break;
        showNote({ type: 'fumble', mistake: mistakeOf(view, !onSignal, update) });
        state.setState({ locked: true });
        unlockLater();
        break;
      case 'slam':
        state.setState({ lidFalling: true });
        break;
      case 'paused':
        clear();
        state.setState({ ...AT_REST, phase: 'paused', canThrow: false });
        break;
      case 'resumed':
        state.setState(AT_REST);
    }
  }

  const unsubscribe = match.subscribe(receive);
  return {
    match,
    state,
    throwDie(flick) {
      const { canThrow, view } = state.getState();
      if (!canThrow) return;
      state.setState({ canThrow: false });
      match.send({ type: 'throw', seat, gesture: gestureFor(random, seat, seatsWithDice(view), flick) });
    },
    press(target, time) {
      vibrate('press');
      timer.press({ type: 'press', seat, ...target, at: time });
    },
    dispose() {
      unsubscribe();
      clear();
    },
  };
}
