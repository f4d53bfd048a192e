import { createStore, type StoreApi } from 'zustand/vanilla';
import { gestureAt, randomGesture, roundGesture } from '../../physics/gesture';
import { drawSeed } from '../../physics/random';
import { tricksOf } from '../../physics/tricks';
import type { Flick } from '../../physics/types';
import type { Services } from '../../presentation/presenter';
import { createTimeline } from '../../presentation/timeline';
import { type DiceChoice, type FreeRollThrow, MAX_DICE, simulateThrow } from '../world/free-roll-throw';
import { createPlayhead, type Playhead } from './playhead';
import { DiceSprites, type DieSprite, GATHER_SECONDS, HAND_START, type HandPosition } from './sprites';
import { type FreeRollState, INITIAL_STATE, TRICK_NAMES, totalOf } from './state';

export interface FreeRollPresenter {
  state: StoreApi<FreeRollState>;
  dice(): readonly DieSprite[];
  /** Poses the dice for this moment, and says whether another frame is needed. */
  frame(): boolean;
  /** The listener is called when there is something new to draw. */
  onChange(listener: () => void): () => void;
  /** The listener is called on each frame with the playback position in the last throw, in seconds. */
  onPlayhead(listener: (seconds: number) => void): () => void;
  choose(change: Partial<DiceChoice>): void;
  carry(x: number, z: number): void;
  rattle(): void;
  roll(flick?: Flick): Promise<void>;
  /** Plays a throw from a shared link. Its faces are not added to the counts. */
  show(thrown: FreeRollThrow): void;
  /** Replays the last throw from `from` seconds in, or pauses there at speed 0. Resolves when it stops. */
  replay(from: number, speed: number): Promise<void>;
  dispose(): void;
}

const LISTED_FACES = 12;

export function createFreeRoll({ clock, random, sound, announce }: Services): FreeRollPresenter {
  const state = createStore<FreeRollState>(() => INITIAL_STATE);
  const listeners = new Set<() => void>();
  const playheadListeners = new Set<(seconds: number) => void>();
  const sprites = new DiceSprites();
  const timeline = createTimeline(clock);
  let playhead: Playhead | undefined;
  let carriedTo: HandPosition | undefined;
  let current = new AbortController();
  /** Counts the throw in flight if it is interrupted, so that a bad one can't be cancelled. */
  let countThrow: (() => void) | undefined;

  /** Interrupts the current phase and starts another. The signal aborts when the next one begins. */
  function begin(phase: FreeRollState['phase']): AbortSignal {
    countThrow?.();
    current.abort();
    current = new AbortController();
    timeline.advance();
    playhead = undefined;
    carriedTo = undefined;
    state.setState({ phase, newTricks: [] });
    for (const listener of listeners) listener();
    return current.signal;
  }

  function wait(seconds: number): Promise<void> {
    return new Promise((resume) => timeline.later(seconds, resume));
  }

  function count(thrown: FreeRollThrow): void {
    countThrow = undefined;
    const { counts, tricks } = state.getState();
    const { faces } = thrown.clip;
    const newTricks =
      thrown.arena === 'alley' ? [...new Set(faces.flatMap((_, die) => tricksOf(thrown.clip, die)))] : [];
    state.setState({
      last: thrown,
      counts: counts.map((sum, index) => sum + faces.filter((face) => face === index + 1).length),
      tricks: [...new Set([...tricks, ...newTricks])],
      newTricks,
    });
  }

  function announceResult(thrown: FreeRollThrow): void {
    const { newTricks } = state.getState();
    const faces = thrown.dice <= LISTED_FACES ? `${thrown.clip.faces.join(', ')}. ` : '';
    if (newTricks.length > 0) sound.cue('trick');
    announce(
      `${faces}Total ${totalOf(thrown)}. ${newTricks.map((trick) => `${TRICK_NAMES[trick]}!`).join(' ')}`,
    );
  }

  async function roll(flick?: Flick): Promise<void> {
    const { arena, dice, colours, finish, aim } = state.getState();
    const place = carriedTo;
    const signal = begin('rolling');
    if (!place) sprites.gather(timeline.time);
    const gesture = {
      ...randomGesture(random),
      ...(arena === 'alley' && { ...aim, curve: 0 }),
      ...(place ?? HAND_START[arena]),
      ...flick,
    };
    const inputs = { arena, dice, colours, finish, seed: drawSeed(random) };
    const [thrown] = await Promise.all([
      simulateThrow(
        { ...inputs, gesture: { ...roundGesture(gesture), loft: gesture.loft ?? 0 } },
        signal,
      ).catch((error) => {
        if (!signal.aborted) throw error;
      }),
      wait(place ? 0 : GATHER_SECONDS),
    ]);
    if (!thrown || signal.aborted) return;

    begin('rolling');
    const flight = current.signal;
    sprites.throw(thrown.clip, timeline.time);
    playhead = createPlayhead(thrown.clip, 0, timeline.time, 1);
    countThrow = () => count(thrown);
    sound.cue('throw');
    await wait(thrown.clip.seconds);
    if (flight.aborted) return;
    count(thrown);
    state.setState({ phase: 'at-rest' });
    announceResult(thrown);
  }

  async function play(thrown: FreeRollThrow, from: number, speed: number): Promise<void> {
    const signal = begin(speed > 0 ? 'slow' : 'at-rest');
    playhead = createPlayhead(thrown.clip, from, timeline.time, speed);
    sprites.follow(thrown.clip, playhead, timeline.time);
    await wait(playhead.endsAt - timeline.time);
    if (!signal.aborted) state.setState({ phase: 'at-rest', last: thrown });
  }

  sprites.fill(state.getState(), random);
  return {
    state,
    dice: () => sprites.dice,
    frame() {
      timeline.advance();
      for (const impact of playhead?.passed(timeline.time) ?? [])
        sound.impact(impact, sprites.dice.length / MAX_DICE.dumpster);
      for (const listener of playheadListeners) listener(playhead?.at(timeline.time) ?? 0);
      return sprites.pose(timeline.time);
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    onPlayhead(listener) {
      playheadListeners.add(listener);
      return () => playheadListeners.delete(listener);
    },
    choose(change) {
      const { arena, dice } = { ...state.getState(), ...change };
      begin('in-hand');
      state.setState({ ...change, dice: Math.min(dice, MAX_DICE[arena]), last: null });
      sprites.fill(state.getState(), random);
      sprites.gather(timeline.time);
    },
    carry(x, z) {
      if (!carriedTo) begin('in-hand');
      carriedTo = gestureAt(x, z, state.getState().arena);
      sprites.carry(carriedTo, timeline.time);
    },
    rattle: () => sound.cue('rattle'),
    roll,
    show(thrown) {
      const { arena, dice, colours, finish } = thrown;
      state.setState({ arena, dice, colours, finish, last: null });
      sprites.fill(thrown, random);
      void play(thrown, 0, 1).then(() => state.getState().last === thrown && announceResult(thrown));
    },
    async replay(from, speed) {
      const { last } = state.getState();
      if (last) await play(last, from, speed);
    },
    dispose() {
      // The timeline keeps running, so that code awaiting a replay, such as a recording, still resumes.
      current.abort();
      listeners.clear();
    },
  };
}
