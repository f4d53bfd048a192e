import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Update } from '../../../match/protocol';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import { inSentence } from '../../../presentation/names';
import type { Presenter, Progress, Services } from '../../../presentation/presenter';
import { createTimeline, type Script } from '../../../presentation/timeline';
import { createTween } from '../../../presentation/tween';
import { dinoDump } from '../rules/dino-dump';
import type { DinoEvent, DinoView, SeatMove } from '../rules/types';
import { type Props, type Show, type Shown, say } from './context';
import { passTurn, turnTable } from './pass-turn';
import type { Tray } from './poses';
import { showEvent } from './show-event';
import { type Actor, Cast } from './sprites';

type DinoUpdate = Update<DinoView, DinoEvent>;

export interface DinoPresenter extends Presenter {
  session: Session<DinoView, DinoEvent>;
  shown: StoreApi<Shown>;
  actors: readonly Actor[];
  prop(name: keyof Props): number;
  /** Poses everything for this moment, and says whether another frame is needed. */
  frame(): boolean;
  /** The listener is called when there is something new to draw. */
  onChange(listener: () => void): () => void;
  setTray(tray: Tray): void;
  move(move: SeatMove): void;
  /** Tells the player why a choice is no good. */
  refuse(reason: string): void;
  /** Whether a skip would go straight to the end. */
  onlyBotsLeft(): boolean;
  /** Hurries through whatever is being shown. */
  skip(): void;
  /** Shows the front seat its hand. */
  liftCurtain(): void;
  setOpenHands(open: boolean): void;
  /** Turns the table, for someone who is only watching. */
  sitAt(seat: Seat): void;
}

/** A move that is already known is held back so long, so that the eye can find whose turn it is. */
const THINKING = 0.5;
const PICTURE_WAIT = 5;
/** Stands in until the first `sync`. */
const BEFORE_SYNC = { firstSeat: 0, runs: false, swapping: false, freePickUp: false };

export function createDinoPresenter(anySession: Session, services: Services): DinoPresenter {
  const session = anySession as Session<DinoView, DinoEvent>;
  const { seats } = session.setup;
  const listeners = new Set<() => void>();
  const progress = createStore<Progress>(() => ({ busy: false, outcome: null }));
  const shown = createStore<Shown>(() => ({
    view: dinoDump.view(dinoDump.start(seats.length, BEFORE_SYNC), []),
    front: session.seats[0] ?? 0,
    choosing: false,
    curtain: false,
    openHands: false,
    arriving: [],
    caption: { text: '' },
    banner: null,
  }));
  let unshown = 0;
  let drawn = false;

  function redraw(): void {
    if (progress.getState().busy !== timeline.busy) progress.setState({ busy: timeline.busy });
    for (const listener of listeners) listener();
  }

  const timeline = createTimeline(services.clock, { onChange: redraw });
  const cast = new Cast(timeline, () => services.preferences().reducedMotion);
  const props = { direction: createTween(1), fire: createTween(1), poo: createTween(0) };
  const show: Show = {
    ...services,
    session,
    names: seats.map((seat) => inSentence(seat.name)),
    timeline,
    cast,
    props,
    shown,
    play: (cue) => !timeline.rushing && services.sound.cue(cue),
  };

  function showSync({ view }: DinoUpdate & { type: 'sync' }): void {
    const { view: before, caption, front } = shown.getState();
    // A change of viewer leaves the position as it was, and the last move still worth reading.
    const position = ({ turn, pile, deck, quiet }: DinoView): string => [turn, pile, deck, quiet].join();
    const kept = position(before) === position(view) ? caption : { text: '' };
    shown.setState({ view, choosing: false, curtain: false, arriving: [], banner: null, caption: kept });
    cast.assign(view);
    turnTable(show, front, 0);
    props.direction.to(view.direction, timeline.time, 0);
    props.fire.to(1, timeline.time, 0);
    props.poo.to(view.loser === null ? 0 : 1, timeline.time, 0);
  }

  /** The table's art may still be on its way, and the deal should be seen. */
  function* awaitPicture(): Script {
    const giveUpAt = timeline.time + PICTURE_WAIT;
    while (!drawn && timeline.time < giveUpAt) yield 0.1;
    yield THINKING;
  }

  function* showMove({ events, view }: DinoUpdate & { type: 'move' }): Script {
    const [first] = events;
    const seat = 'seat' in first ? first.seat : null;
    const { swapping } = shown.getState().view;
    timeline.setSpeed(seat !== null && seats[seat].bot ? services.preferences().botSpeed : 1);
    if (first.type === 'deal') yield* awaitPicture();
    if (swapping.length === 0) {
      shown.setState({ choosing: false });
      if (seat !== null && session.kind !== 'remote' && !session.seats.includes(seat)) yield THINKING;
    }
    for (const event of events) {
      if (event.type === 'out') timeline.setSpeed(1);
      yield* showEvent(show, event, view);
    }
    shown.setState({ view });
  }

  function refuse(reason: string): void {
    services.sound.cue('nope');
    say(show, reason, true);
  }

  function* showUpdate(update: DinoUpdate): Script {
    if (update.type === 'sync') showSync(update);
    else if (update.type === 'move') yield* showMove(update);
    else if (update.type === 'refused') refuse(update.message);
    if ('outcome' in update) progress.setState({ outcome: update.outcome });
    unshown -= 1;
    if (unshown === 0) yield* passTurn(show);
  }

  function receive(update: DinoUpdate): void {
    if (update.type === 'sync') {
      timeline.clear();
      unshown = 0;
    }
    unshown += 1;
    timeline.enqueue(showUpdate(update));
  }

  function onlyBotsLeft(): boolean {
    const { out, turn } = shown.getState().view;
    return session.kind === 'local' && turn !== null && session.seats.every((seat) => out.includes(seat));
  }

  const unsubscribe = session.subscribe(receive);

  return {
    session,
    shown,
    progress,
    actors: cast.actors,
    prop: (name) => props[name].at(timeline.time),
    frame() {
      timeline.advance();
      drawn = true;
      const moving = cast.pose() || Object.values(props).some(({ endsAt }) => timeline.time < endsAt);
      return moving && !timeline.paused;
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setTray(tray) {
      cast.tray = tray;
      cast.fly();
      redraw();
    },
    move(move) {
      if (move.type !== 'swap') shown.setState({ choosing: false });
      session.send({ type: 'move', seat: move.seat, move });
    },
    refuse,
    onlyBotsLeft,
    skip: () => (onlyBotsLeft() ? session.send({ type: 'finish' }) : timeline.rush()),
    liftCurtain: () => session.send({ type: 'watch', viewer: [shown.getState().front] }),
    setOpenHands(openHands) {
      shown.setState({ openHands });
      session.send({ type: 'watch', viewer: openHands ? session.seats : [] });
    },
    sitAt(seat) {
      turnTable(show, seat, timeline.busy || timeline.paused ? 0 : 0.45);
      redraw();
    },
    setPaused(paused) {
      if (session.kind !== 'remote') timeline.setPaused(paused);
    },
    dispose() {
      unsubscribe();
      timeline.clear();
      listeners.clear();
    },
  };
}
