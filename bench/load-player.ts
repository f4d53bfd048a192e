/** Plays a seat of an online match as a person would, through the session that a page uses. */

import { GAMES } from '../src/games/definitions';
import { holdsFittingDie, supplyOf } from '../src/games/dice/rules/position';
import type { DiceState } from '../src/games/dice/rules/types';
import { think } from '../src/games/dino-dump/bots/bots';
import { seatsToMove } from '../src/games/dino-dump/rules/plays';
import type { DinoView } from '../src/games/dino-dump/rules/types';
import type { Clock } from '../src/match/clock';
import type { Update } from '../src/match/protocol';
import type { Command, Session } from '../src/match/session';
import type { Dial } from '../src/net/connection';
import { randomGesture } from '../src/physics/gesture';
import type { Random } from '../src/physics/random';

export interface Habits {
  clock: Pick<Clock, 'now' | 'after'>;
  random: Random;
  /** Over a turn, once the last throw has been watched. */
  thinkMs(): number;
  reactionMs(): number;
  /** From the signal arriving to its being on the screen. */
  frameMs?(): number;
  onSend?(command: Command): void;
  onUpdate?(update: Update): void;
}

/** The spread of people's reactions that the bots have too. */
export function reactionAround(medianMs: number, random: Random): () => number {
  return () =>
    medianMs * Math.exp(0.22 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
}

/** Gives a function that stops playing. */
export function playSeat(session: Session, habits: Habits): () => void {
  const { clock, random, onSend, onUpdate } = habits;
  const [seat] = session.seats;
  const { table, realTime } = GAMES[session.setup.game];
  let view: unknown;
  let cancelTurn: (() => void) | undefined;
  let stopped = false;

  function send(command: Command): void {
    if (stopped) return;
    onSend?.(command);
    session.send(command);
  }

  function turnCommand(): Command | null {
    if (table === 'dice') {
      const { turn, rollOff } = view as DiceState;
      const isDue = turn === seat || rollOff?.includes(seat);
      return isDue ? { type: 'throw', seat, gesture: randomGesture(random) } : null;
    }
    if (!seatsToMove(view as DinoView).includes(seat)) return null;
    return { type: 'move', seat, move: think('normal', view as DinoView, seat, random).next().value };
  }

  function race(): void {
    const at = clock.now();
    send({ type: 'shown', at });
    if (!(view as DiceState).held[seat]) return;
    const action = holdsFittingDie(view as DiceState, seat) ? 'dash' : 'dump';
    const ms = habits.reactionMs();
    clock.after(ms, () => send({ type: 'press', seat, action, at: Math.min(at + ms, clock.now()) }));
  }

  const unsubscribe = session.subscribe((update) => {
    if ('view' in update) view = update.view;
    onUpdate?.(update);
    if (seat === undefined) return;
    if (update.type === 'signal') clock.after(habits.frameMs?.() ?? 0, race);
    else if (update.type === 'countdown' && supplyOf(view as DiceState, seat) > 0) {
      clock.after(random() * update.ms, () => send({ type: 'throw', seat }));
    } else if ('view' in update && !realTime) {
      cancelTurn?.();
      const command = turnCommand();
      const watchMs = update.type === 'move' ? 1000 * (update.clip?.seconds ?? 0) : 0;
      if (command) cancelTurn = clock.after(watchMs + habits.thinkMs(), () => send(command));
    }
  });
  return () => {
    stopped = true;
    unsubscribe();
  };
}

/** Holds everything back on its way, both ways, and keeps it in order as TCP does. */
export function delayed(dial: Dial, clock: Habits['clock'], oneWayMs: () => number): Dial {
  function pipe(): (deliver: () => void) => void {
    const queue: { at: number; deliver(): void }[] = [];
    const wait = (): void => void clock.after(Math.max(0, queue[0].at - clock.now()), flush);
    function flush(): void {
      do {
        queue[0].deliver();
        queue.shift();
      } while (queue[0]?.at <= clock.now());
      if (queue.length > 0) wait();
    }
    return (deliver) => queue.push({ at: clock.now() + oneWayMs(), deliver }) === 1 && wait();
  }

  return async (code, visitor, { onReport, onDrop }) => {
    const [up, down] = [pipe(), pipe()];
    const line = await dial(code, visitor, {
      onReport: (report) => down(() => onReport(report)),
      onDrop: () => down(onDrop),
    });
    return { send: (message) => up(() => line.send(message)), close: () => up(line.close) };
  };
}
