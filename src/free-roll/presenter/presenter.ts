import { createStore, type StoreApi } from 'zustand/vanilla';
import { gestureAt, randomGesture, roundGesture } from '../../physics/gesture';
import { drawSeed } from '../../physics/random';
import { tricksOf } from '../../physics/tricks';
import type { Flick } from '../../physics/types';
import type { Services } from '../../presentation/presenter';
import { createTimeline } from '../../presentation/timeline';
import { type Handful, MOST_DICE, makeToss, type Toss } from '../world/free-roll-throw';
import { DrawnHandful, type FreeDie, GATHER_SECONDS, HAND_RESTS, type HandPlace } from './handful';
import { createPlayhead, type Playhead } from './playhead';
import { type FreeRollState, OPENING_STATE, TRICKS, totalOf } from './state';

export interface FreeRoll {
  state: StoreApi<FreeRollState>;
  dice(): readonly FreeDie[];
  /** Poses the dice for this moment, and says whether another frame is needed. */
  frame(): boolean;
  /** The listener is called when there is something new to draw. */
  onChange(listener: () => void): () => void;
  /** The listener is called on each frame with the seconds into the last throw that it shows. */
  onPlayhead(listener: (seconds: number) => void): () => void;
  choose(change: Partial<Handful>): void;
  carry(x: number, z: number): void;
  rattle(): void;
  roll(flick?: Flick): Promise<void>;
  /** Shows a throw that was made elsewhere. It is not counted. */
  show(toss: Toss): void;
  /** Replays the last throw from so many seconds in, or holds it there at speed 0. Settles when it stops. */
  replay(from: number, speed: number): Promise<void>;
  dispose(): void;
}

const LISTED_FACES = 12;

export function createFreeRoll({ clock, random, sound, announce }: Services): FreeRoll {
  const state = createStore<FreeRollState>(() => OPENING_STATE);
  const listeners = new Set<() => void>();
  const scrubbers = new Set<(seconds: number) => void>();
  const handful = new DrawnHandful();
  const timeline = createTimeline(clock);
  let playhead: Playhead | undefined;
  let carriedTo: HandPlace | undefined;
  let current = new AbortController();
  /** A throw that is cut short is still counted, or a bad one could be snatched back. */
  let countThrow: (() => void) | undefined;

  /** Ends whatever was going on. The signal says when this too has been ended. */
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

  function count(toss: Toss): void {
    countThrow = undefined;
    const { counts, tricks } = state.getState();
    const { faces } = toss.clip;
    const newTricks =
      toss.arena === 'alley' ? [...new Set(faces.flatMap((_, die) => tricksOf(toss.clip, die)))] : [];
    state.setState({
      last: toss,
      counts: counts.map((sum, index) => sum + faces.filter((face) => face === index + 1).length),
      tricks: [...new Set([...tricks, ...newTricks])],
      newTricks,
    });
  }

  function tell(toss: Toss): void {
    const { newTricks } = state.getState();
    const faces = toss.dice <= LISTED_FACES ? `${toss.clip.faces.join(', ')}. ` : '';
    if (newTricks.length > 0) sound.cue('trick');
    announce(`${faces}Total ${totalOf(toss)}. ${newTricks.map((trick) => `${TRICKS[trick]}!`).join(' ')}`);
  }

  async function roll(flick?: Flick): Promise<void> {
    const { arena, dice, colours, finish, aim } = state.getState();
    const place = carriedTo;
    const signal = begin('rolling');
    if (!place) handful.gather(timeline.time);
    const gesture = {
      ...randomGesture(random),
      ...(arena === 'alley' && { ...aim, curve: 0 }),
      ...(place ?? HAND_RESTS[arena]),
      ...flick,
    };
    const recipe = { arena, dice, colours, finish, seed: drawSeed(random) };
    const [toss] = await Promise.all([
      makeToss({ ...recipe, gesture: { ...roundGesture(gesture), loft: gesture.loft ?? 0 } }, signal).catch(
        (error) => {
          if (!signal.aborted) throw error;
        },
      ),
      wait(place ? 0 : GATHER_SECONDS),
    ]);
    if (!toss || signal.aborted) return;

    begin('rolling');
    const flight = current.signal;
    handful.throw(toss.clip, timeline.time);
    playhead = createPlayhead(toss.clip, 0, timeline.time, 1);
    countThrow = () => count(toss);
    sound.cue('throw');
    await wait(toss.clip.seconds);
    if (flight.aborted) return;
    count(toss);
    state.setState({ phase: 'at-rest' });
    tell(toss);
  }

  async function play(toss: Toss, from: number, speed: number): Promise<void> {
    const signal = begin(speed > 0 ? 'slow' : 'at-rest');
    playhead = createPlayhead(toss.clip, from, timeline.time, speed);
    handful.follow(toss.clip, playhead, timeline.time);
    await wait(playhead.endsAt - timeline.time);
    if (!signal.aborted) state.setState({ phase: 'at-rest', last: toss });
  }

  handful.fill(state.getState(), random);
  return {
    state,
    dice: () => handful.dice,
    frame() {
      timeline.advance();
      for (const impact of playhead?.passed(timeline.time) ?? [])
        sound.impact(impact, handful.dice.length / MOST_DICE.dumpster);
      for (const listener of scrubbers) listener(playhead?.at(timeline.time) ?? 0);
      return handful.pose(timeline.time);
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    onPlayhead(listener) {
      scrubbers.add(listener);
      return () => scrubbers.delete(listener);
    },
    choose(change) {
      const { arena, dice } = { ...state.getState(), ...change };
      begin('in-hand');
      state.setState({ ...change, dice: Math.min(dice, MOST_DICE[arena]), last: null });
      handful.fill(state.getState(), random);
      handful.gather(timeline.time);
    },
    carry(x, z) {
      if (!carriedTo) begin('in-hand');
      carriedTo = gestureAt(x, z, state.getState().arena);
      handful.carry(carriedTo, timeline.time);
    },
    rattle: () => sound.cue('rattle'),
    roll,
    show(toss) {
      const { arena, dice, colours, finish } = toss;
      state.setState({ arena, dice, colours, finish, last: null });
      handful.fill(toss, random);
      void play(toss, 0, 1).then(() => state.getState().last === toss && tell(toss));
    },
    async replay(from, speed) {
      const { last } = state.getState();
      if (last) await play(last, from, speed);
    },
    dispose() {
      // The timeline is left to run out, so that whoever awaits a replay, such as a recording, is let go.
      current.abort();
      listeners.clear();
    },
  };
}
