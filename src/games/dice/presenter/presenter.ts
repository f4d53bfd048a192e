import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Kit } from '../../../match/game';
import { STARTING_DICE } from '../../../match/options';
import type { Update } from '../../../match/protocol';
import { createReplaySession } from '../../../match/replay-session';
import type { Session } from '../../../match/session';
import { createPile } from '../../../physics/pile';
import { inSentence } from '../../../presentation/names';
import type { Presenter, Progress, Services } from '../../../presentation/presenter';
import { createTimeline, type Script } from '../../../presentation/timeline';
import { GAMES } from '../../definitions';
import type { DiceEvent, DiceRules, DiceState } from '../rules/types';
import { markSlots, type Show, type Shown, shownAt } from './context';
import { createHand, type Hand } from './hand';
import { type Spot, supplySpots } from './places';
import { createScenery, type SceneryValues } from './scenery';
import { showCue } from './show-cue';
import { celebrate } from './show-end';
import { passTurn, showMove } from './show-move';
import { type Actor, Cast } from './sprites';

type DiceUpdate = Update<DiceState, DiceEvent>;

export interface DicePresenter extends Presenter {
  session: Session<DiceState, DiceEvent>;
  rules: DiceRules;
  realTime: boolean;
  shown: StoreApi<Shown>;
  hand: Hand;
  spots: Spot[];
  scenery: SceneryValues;
  actors(): readonly Actor[];
  /** The die that a seat has in its hand or on the tray. */
  inPlay(seat: number): Actor | undefined;
  /** Poses everything for this moment, and says whether another frame is needed. */
  frame(): boolean;
  /** The listener is called when there is something new to draw. */
  onChange(listener: () => void): () => void;
  /** Hurries through whatever is being shown. */
  skip(): void;
}

const FULL_DUMPSTER = 80;
const ENCORE_SPEED = 0.45;
const OPEN_SECONDS = 0.6;

export function createDicePresenter(
  anySession: Session,
  kit: Kit,
  services: Services,
  values: SceneryValues,
): DicePresenter {
  const session = anySession as Session<DiceState, DiceEvent>;
  const rules = kit.rules as DiceRules;
  const { game, seats, options } = session.setup;
  const { realTime } = GAMES[game];
  const startingDice = Number(options.startingDice ?? STARTING_DICE.usual);
  const opening = rules.start(seats.length, { startingDice });
  const listeners = new Set<() => void>();
  const progress = createStore<Progress>(() => ({ busy: false, outcome: null }));
  const shown = createStore<Shown>(() => shownAt(opening));
  const pile = createPile(services.random);
  const scenery = createScenery(values);
  const spots = supplySpots(seats.length, opening.lids.length > 1, realTime);

  function redraw(): void {
    if (progress.getState().busy !== timeline.busy) progress.setState({ busy: timeline.busy });
    for (const listener of listeners) listener();
  }

  const timeline = createTimeline(services.clock, {
    onTime(seconds) {
      if (pile.moving) for (const impact of pile.advance(seconds)) show.hear(impact);
    },
    onChange: redraw,
  });
  const colours = seats.map((seat) => seat.colour);
  const lidAngle = (): number => Math.PI * scenery.lid.at(timeline.time);
  const cast = new Cast({ timeline, pile, colours, spots, startingDice, lidAngle });
  const show: Show = {
    ...services,
    session,
    rules,
    realTime,
    names: seats.map((seat) => inSentence(seat.name)),
    timeline,
    cast,
    scenery,
    shown,
    progress,
    wishes: [],
    play: (cue) => !timeline.rushing && services.sound.cue(cue),
    hear: (impact) =>
      !timeline.rushing && services.sound.impact(impact, Math.min(1, pile.count(0) / FULL_DUMPSTER)),
  };

  function* showSync({ view, outcome }: DiceUpdate & { type: 'sync' }): Script {
    timeline.setSpeed(1);
    shown.setState(shownAt(view));
    cast.arrange(view);
    markSlots(show, view);
    for (const tween of [scenery.lean, scenery.raccoon]) tween.to(0, timeline.time, 0);
    progress.setState({ outcome });
    const opens = lidAngle() > 0 && !timeline.paused;
    scenery.lid.to(0, timeline.time, opens ? OPEN_SECONDS : 0);
    if (opens) {
      show.play('creak');
      yield OPEN_SECONDS;
    }
    if (outcome && session.kind !== 'replay') yield* celebrate(show, outcome.winners);
    yield* passTurn(show, view);
  }

  function* showUpdate(update: DiceUpdate): Script {
    if (update.type === 'sync') yield* showSync(update);
    else if (update.type === 'move') yield* showMove(show, update);
    else showCue(show, update);
  }

  function receive(update: DiceUpdate): void {
    if (update.type === 'sync') timeline.clear();
    timeline.enqueue(showUpdate(update));
  }

  function* atSpeed(next: number): Script {
    timeline.setSpeed(next);
    yield 0;
  }

  function encore(): void {
    const record = session.record();
    const last = record?.moves.findLastIndex((move) => 'face' in move || 'faces' in move) ?? -1;
    if (!record || last < 0) return;
    const replay = createReplaySession({ kit, record, options: record.options }, services.random);
    replay.seek(last);
    replay.subscribe((update) => receive(update as DiceUpdate));
    timeline.enqueue(atSpeed(ENCORE_SPEED));
    while (replay.position < replay.length) replay.step();
  }

  const unsubscribe = session.subscribe(receive);

  return {
    session,
    rules,
    realTime,
    shown,
    progress,
    spots,
    scenery: values,
    hand: createHand(show, redraw),
    actors: () => cast.actors,
    inPlay: (seat) => cast.inPlay[seat],
    frame() {
      timeline.advance();
      const moving = [scenery.pose(timeline.time), cast.pose()];
      return !timeline.paused && moving.includes(true);
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    skip() {
      if (!realTime || shown.getState().view.winners || session.kind === 'replay') timeline.rush();
    },
    setPaused(next) {
      // A live race is paused by its host, and the dice in the air must still come down.
      if (realTime && session.kind === 'local') session.send({ type: next ? 'pause' : 'resume' });
      else if (session.kind !== 'remote') timeline.setPaused(next);
    },
    encore,
    dispose() {
      unsubscribe();
      // The pile is left whole, as the scene may draw one more frame before it is taken down.
      timeline.clear();
      listeners.clear();
    },
  };
}
