/** Plays a seat of an online match as a person would, through the same session that a page uses. */
import { GAMES } from '../src/games/definitions';
import type { VolleyTypes } from '../src/games/dice/protocol';
import { holdsFittingDie, nextThrowers, supplyOf } from '../src/games/dice/rules/position';
import { chooseMove } from '../src/games/dino-dump/bots/bots';
import { seatsToMove } from '../src/games/dino-dump/rules/plays';
import type { DinoTypes } from '../src/games/dino-dump/types';
import type { Clock } from '../src/match/clock';
import type { GameTypes, Update } from '../src/match/protocol';
import type { Session } from '../src/match/session';
import type { Connector } from '../src/net/connection';
import { randomGesture } from '../src/physics/gesture';
import type { Random } from '../src/physics/random';

/** `VolleyTypes` stands for all the dice games here, as a turn game's inputs and updates are a subset of its own. */
type PlayedTypes = VolleyTypes | DinoTypes;
export type PlayedInput = PlayedTypes['input'];
export type PlayedUpdate = Update<VolleyTypes> | Update<DinoTypes>;

/** How a simulated person behaves. */
export interface PlayerModel {
  clock: Pick<Clock, 'now' | 'after'>;
  random: Random;
  /** The time taken over a turn, after watching the last throw. */
  thinkMs(): number;
  reactionMs(): number;
  /** The time from the arrival of the signal, or of a scramble's throw, until it is on the screen. */
  frameMs?(): number;
  onSend?(input: PlayedInput): void;
  onUpdate?(update: PlayedUpdate): void;
}

/** Reaction times with the same log-normal spread as the bots'. */
export function reactionAround(medianMs: number, random: Random): () => number {
  return () =>
    medianMs * Math.exp(0.22 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
}

export function isRace({ setup }: Session): boolean {
  return GAMES[setup.game].usesActionKeys === true;
}

/** Returns a listener that plays the seat. */
type Strategy<G extends GameTypes> = (
  session: Session<G>,
  model: PlayerModel,
  send: (input: G['input']) => void,
) => (update: Update<G>) => void;

const throwInTurn: Strategy<VolleyTypes> = ({ seats: [seat] }, { clock, random, thinkMs }, send) => {
  let cancelTurn: (() => void) | undefined;
  return (update) => {
    if (!('view' in update)) return;
    cancelTurn?.();
    if (!nextThrowers(update.view).includes(seat)) return;
    const gesture = randomGesture(random);
    const watchMs = update.type === 'move' ? 1000 * (update.clip?.seconds ?? 0) : 0;
    cancelTurn = clock.after(watchMs + thinkMs(), () => send({ type: 'throw', seat, gesture }));
  };
};

const race: Strategy<VolleyTypes> = (session, { clock, random, reactionMs, frameMs }, send) => {
  const [seat] = session.seats;

  /** `startMs` is from the signal or the throw until this seat's clock starts. */
  function react(startMs: number): void {
    const at = clock.now();
    const { view } = session.snapshot();
    send({ type: 'shown', at });
    if (!view.held[seat]) return;
    const action = holdsFittingDie(view, seat) ? 'dash' : 'dump';
    const ms = startMs + reactionMs();
    clock.after(ms, () => send({ type: 'press', seat, action, at: Math.min(at + ms, clock.now()) }));
  }

  return (update) => {
    if (update.type === 'signal') clock.after(frameMs?.() ?? 0, () => react(0));
    else if (update.type === 'scramble') clock.after(frameMs?.() ?? 0, () => react(update.landingsMs[seat]));
    else if (update.type === 'countdown' && supplyOf(session.snapshot().view, seat) > 0) {
      clock.after(random() * update.ms, () => send({ type: 'throw', seat }));
    }
  };
};

const playCards: Strategy<DinoTypes> = ({ seats: [seat] }, { clock, random, thinkMs }, send) => {
  let cancelTurn: (() => void) | undefined;
  return (update) => {
    if (!('view' in update)) return;
    cancelTurn?.();
    if (!seatsToMove(update.view).includes(seat)) return;
    const { done, value: move } = chooseMove('normal', update.view, seat, random).next();
    if (done) cancelTurn = clock.after(thinkMs(), () => send({ type: 'move', seat, move }));
  };
};

/** Returns a function that stops playing. A spectator's session is only watched. */
export function playSeat(session: Session, model: PlayerModel): () => void {
  let stopped = false;

  function send(input: PlayedInput): void {
    if (stopped) return;
    model.onSend?.(input);
    session.send(input);
  }

  function follow<G extends PlayedTypes>(typed: Session<G>, strategy: Strategy<G>): () => void {
    const play = strategy(typed, model, send);
    return typed.subscribe((update) => {
      model.onUpdate?.(update as PlayedUpdate);
      if (typed.seats.length > 0) play(update);
    });
  }

  const unsubscribe =
    session.setup.game === 'dino-dump'
      ? follow(session as Session<DinoTypes>, playCards)
      : follow(session as Session<VolleyTypes>, isRace(session) ? race : throwInTurn);
  return () => {
    stopped = true;
    unsubscribe();
  };
}

/** Delays every message in both directions, and keeps them in order as TCP does. */
export function delayed(
  connector: Connector,
  clock: PlayerModel['clock'],
  oneWayMs: () => number,
): Connector {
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

  return async (code, identity, { onMessage, onDrop }) => {
    const [up, down] = [pipe(), pipe()];
    const connection = await connector(code, identity, {
      onMessage: (message) => down(() => onMessage(message)),
      onDrop: () => down(onDrop),
    });
    return { send: (message) => up(() => connection.send(message)), close: () => up(connection.close) };
  };
}
