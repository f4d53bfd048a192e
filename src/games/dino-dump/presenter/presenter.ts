import { t } from '@lingui/core/macro';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { MoveUpdate, SyncUpdate, Update } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import type { Presenter, Progress, Services } from '../../../presentation/presenter';
import { createTimeline, type Script } from '../../../presentation/timeline';
import { createTween } from '../../../presentation/tween';
import { Performer } from '../../../stage/cast/performer';
import { refusalText } from '../model/card-text';
import type { HudState } from '../model/dino-model';
import { createDinoModel, hidesHands, narrate } from '../model/dino-model';
import { lastPlaysIn, type PastPlay, withEvent } from '../model/last-plays';
import type { DinoView, SeatMove } from '../rules/types';
import type { DinoTypes } from '../types';
import { AWARD, setFinale, showAward } from './award';
import type { Effects, PresenterContext } from './context';
import { passTurn, rotateTable } from './pass-turn';
import type { HandPlacement, Placement } from './poses';
import { showEvent } from './show-event';
import { SOUNDS } from './sounds';
import { type CardSprite, CardSprites } from './sprites';

export interface DinoPresenter extends Presenter {
  session: Session<DinoTypes>;
  hud: StoreApi<HudState>;
  sprites: readonly CardSprite[];
  effect(name: keyof Effects): number;
  /** Updates every pose to the current time. Returns whether another frame is needed. */
  frame(): boolean;
  /** The listener is called when there is something new to draw. */
  onChange(listener: () => void): () => void;
  setHandPlacement(handPlacement: HandPlacement): void;
  /** `droppedAt` is where the cards were let go, if they were dragged. They fly on from there. */
  move(move: SeatMove, droppedAt?: Placement): void;
  /** Tells the player why the chosen cards can't be played. */
  refuse(reason: string): void;
  /** Whether a skip would go straight to the end. */
  onlyBotsLeft(): boolean;
  /** Fast-forwards the queued animations, or ends the game if only bots are left. */
  skip(): void;
  /** Shows the front seat its hand. */
  liftCurtain(): void;
  setOpenHands(open: boolean): void;
  /** Turns a hand face up on a screen that rivals are watching, or face down again. */
  peek(peeking: boolean): void;
  /** Brings a seat to the front, for a spectator or a replay. */
  sitAt(seat: Seat): void;
  finale: PresenterContext['finale'];
  actors: readonly Performer[];
  /** The clock of `actors`, in seconds. */
  time(): number;
}

/** Seconds before another seat's move is shown, so that the player can see whose turn it is. */
const PAUSE_BEFORE_MOVE = 0.5;
const FIRST_FRAME_WAIT = 5;

export function createDinoPresenter(session: Session<DinoTypes>, services: Services): DinoPresenter {
  const { seats } = session.setup;
  const listeners = new Set<() => void>();
  const progress = createStore<Progress>(() => ({ busy: false, outcome: null }));
  // A replay's record goes on past what is shown.
  const recordedPlays = (): PastPlay[] => lastPlaysIn((session.live && session.record()?.moves) || []);
  const model = createDinoModel(session, session.snapshot().view, services.announce);
  const { hud } = model;
  hud.setState({ lastPlays: recordedPlays() });
  const finale = createStore<ReturnType<PresenterContext['finale']['getState']>>(() => null);
  const actors = seats.map(() => new Performer());
  let queued = 0;
  let drawn = false;
  let skippedToEnd = false;

  function redraw(): void {
    if (progress.getState().busy !== timeline.busy) progress.setState({ busy: timeline.busy });
    for (const listener of listeners) listener();
  }

  const timeline = createTimeline(services.clock, { onChange: redraw });
  const sprites = new CardSprites(timeline, () => services.preferences().reducedMotion);
  const effects = { direction: createTween(1), fire: createTween(1), award: createTween(0) };
  const context: PresenterContext = {
    ...services,
    ...model,
    session,
    timeline,
    sprites,
    effects,
    actors,
    finale,
    play: (cue) => !timeline.rushing && services.sound.cue(cue),
  };

  function showSync({ view }: SyncUpdate<DinoTypes>): void {
    const { view: before, caption, front } = hud.getState();
    // A sync that only changes the viewer keeps the last move's caption. In a replay, each is a jump.
    const position = ({ turn, pile, deck, quiet }: DinoView): string => [turn, pile, deck, quiet].join();
    const isSamePosition = session.live && position(before) === position(view);
    const kept = isSamePosition ? caption : { text: '' };
    if (!isSamePosition) hud.setState({ lastPlays: recordedPlays() });
    hud.setState({ view, choosing: false, curtain: false, arriving: [], banner: null, caption: kept });
    sprites.assign(view);
    // A replay can jump back out of the last scene.
    rotateTable(context, finale.getState()?.frontBefore ?? front, 0);
    finale.setState(null, true);
    if (view.loser !== null) setFinale(context, view.loser);
    for (const actor of actors) actor.stop();
    effects.direction.to(view.direction, timeline.time, 0);
    effects.fire.to(1, timeline.time, 0);
    effects.award.to(view.loser === null ? 0 : AWARD.end, timeline.time, 0);
  }

  /** Holds the deal back until the scene's models and textures have loaded, so that it is seen. */
  function* awaitFirstFrame(): Script {
    const giveUpAt = timeline.time + FIRST_FRAME_WAIT;
    while (!drawn && timeline.time < giveUpAt) yield 0.1;
    yield PAUSE_BEFORE_MOVE;
  }

  function* showMove({ events, view }: MoveUpdate<DinoTypes>): Script {
    const [first] = events;
    const seat = 'seat' in first ? first.seat : null;
    const { swapping } = hud.getState().view;
    timeline.setSpeed(seat !== null && seats[seat].bot ? services.preferences().botSpeed : 1);
    if (first.type === 'deal') yield* awaitFirstFrame();
    if (swapping.length === 0) {
      hud.setState({ choosing: false });
      if (seat !== null && !session.shared && !session.seats.includes(seat)) yield PAUSE_BEFORE_MOVE;
    }
    for (const event of events) {
      if (event.type === 'out') timeline.setSpeed(1);
      yield* showEvent(context, event, view);
      hud.setState(({ lastPlays }) => ({ lastPlays: withEvent(lastPlays, event) }));
    }
    hud.setState({ view });
  }

  function refuse(reason: string): void {
    services.sound.cue(SOUNDS.refused);
    // The reason may name a card, or say which numbers the hand lacks.
    narrate(context, hidesHands(hud.getState()) ? t`That can't be played. Peek at your hand.` : reason, true);
  }

  function* showUpdate(update: Update<DinoTypes>): Script {
    if (update.type === 'sync') {
      showSync(update);
      // Whoever skips the bots' last turns still sees who gets the sticker.
      if (skippedToEnd && update.view.loser !== null) yield* showAward(context, update.view.loser);
      skippedToEnd = false;
    } else if (update.type === 'move') yield* showMove(update);
    else if (update.type === 'refused') refuse(refusalText(update.refusal));
    if ('outcome' in update) progress.setState({ outcome: update.outcome });
    queued -= 1;
    if (queued === 0) yield* passTurn(context);
  }

  function receive(update: Update<DinoTypes>): void {
    if (update.type === 'sync') {
      timeline.clear();
      queued = 0;
    }
    queued += 1;
    timeline.enqueue(showUpdate(update));
  }

  function onlyBotsLeft(): boolean {
    const { out, turn } = hud.getState().view;
    return session.finish !== undefined && turn !== null && session.seats.every((seat) => out.includes(seat));
  }

  function conceal(change: Partial<Pick<HudState, 'overlooked' | 'peeking'>>): void {
    hud.setState(change);
    if (sprites.hidesHands === hidesHands(hud.getState())) return;
    sprites.hidesHands = !sprites.hidesHands;
    sprites.fly();
    redraw();
  }

  const stopWatching = session.watchAudience?.((overlooked) => conceal({ overlooked }));
  const unsubscribe = session.subscribe(receive);

  return {
    session,
    hud,
    progress,
    sprites: sprites.all,
    effect: (name) => effects[name].at(timeline.time),
    frame() {
      timeline.advance();
      drawn = true;
      const moving =
        sprites.pose() ||
        Object.values(effects).some(({ endsAt }) => timeline.time < endsAt) ||
        actors.some((actor) => actor.isMoving(timeline.time));
      return moving && !timeline.paused;
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setHandPlacement(handPlacement) {
      sprites.handPlacement = handPlacement;
      sprites.fly();
      redraw();
    },
    move(move, droppedAt) {
      sprites.droppedAt = droppedAt;
      if (move.type !== 'swap') hud.setState({ choosing: false });
      session.send({ type: 'move', seat: move.seat, move });
    },
    refuse,
    onlyBotsLeft,
    skip() {
      skippedToEnd = onlyBotsLeft();
      if (skippedToEnd) session.finish?.();
      else timeline.rush();
    },
    liftCurtain: () => session.setViewer([hud.getState().front]),
    setOpenHands(openHands) {
      hud.setState({ openHands });
      session.setViewer(openHands ? session.seats : []);
    },
    peek: (peeking) => conceal({ peeking }),
    sitAt(seat) {
      rotateTable(context, seat, timeline.busy || timeline.paused ? 0 : 0.45);
      redraw();
    },
    finale,
    actors,
    time: () => timeline.time,
    setPaused(paused) {
      if (!session.shared) timeline.setPaused(paused);
    },
    dispose() {
      unsubscribe();
      stopWatching?.();
      timeline.clear();
      listeners.clear();
    },
  };
}
