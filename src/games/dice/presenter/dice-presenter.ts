/** The part of a presenter that all five dice games share. */

import { t } from '@lingui/core/macro';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { finishOf } from '../../../match/finishes';
import type { SyncUpdate, Update } from '../../../match/protocol';
import { createReplaySession } from '../../../match/replay-session';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import { HINGE } from '../../../physics/measures';
import { createPile } from '../../../physics/pile/pile';
import { drawSeed, seededRandom } from '../../../physics/random';
import { atPlaybackSpeed } from '../../../physics/sliding';
import type { Vec3 } from '../../../physics/types';
import type { Presenter, Progress, Services } from '../../../presentation/presenter';
import { createTimeline, type Script } from '../../../presentation/timeline';
import type { RuleQueries } from '../model/dice-model';
import { createDiceModel } from '../model/dice-model';
import { type HudState, hudStateFor } from '../model/hud-state';
import type { TurnTypes, VolleyTypes } from '../protocol';
import { directRival, rivalSeatIn } from './characters';
import { type DiceSession, lightSlots, type PresenterContext } from './context';
import { createHighlightLog, type Highlights } from './highlights';
import { thud } from './knocks';
import { controlMusic } from './music';
import type { ArmPose } from './pieces/arms';
import { type PawPose, Paws } from './pieces/paws';
import type { Spot } from './pieces/places';
import { createScenery, type SceneryValues } from './pieces/scenery';
import { DiceSprites, type DieSprite } from './pieces/sprites';
import { celebrate } from './show-end';
import { showDrain } from './show-events';

export interface DicePresenter extends Presenter {
  session: DiceSession;
  rules: RuleQueries;
  /** The seats' names, as they are stored. Show one through `inSentence`. */
  names: string[];
  hud: StoreApi<HudState>;
  /** Where each seat's supply stands. */
  spots: Spot[];
  scenery: SceneryValues;
  dice(): readonly DieSprite[];
  paws: readonly PawPose[];
  /** The paws as they are drawn, on arms that keep out of each other's way. */
  arms: readonly ArmPose[];
  /** The throws worth a video. Each is added only once it has been shown. */
  highlights: StoreApi<Highlights>;
  /** Where the lid is on screen, in CSS pixels by name. The scene sets it, and the HUD writes its message there. */
  anchors: StoreApi<Record<string, number>>;
  /** The die that a seat has in its hand or on the tray. */
  inPlay(seat: Seat): DieSprite | undefined;
  /** Where the seat's latest throw came to rest. */
  landingPoint(seat: Seat): Vec3 | undefined;
  /** Poses everything for this moment. Returns whether another frame is needed. */
  frame(): boolean;
  /** The listener is called when there is something new to draw. */
  onChange(listener: () => void): () => void;
}

interface PresenterParts {
  takesTurns?: boolean;
  services: Services;
  rules: RuleQueries;
  spots: Spot[];
  scenery: SceneryValues;
  slotGlow: number;
}

interface PresenterBase<G extends TurnTypes | VolleyTypes> {
  context: PresenterContext;
  /** Starts to show the session's updates, each by the script that `scriptFor` gives. */
  start(scriptFor: (update: Update<G>) => Script): Omit<DicePresenter, 'setPaused'>;
}

/** With this many dice in them, the dumpster and the can sound full. */
const FULL_BIN = [80, 24];
const SLOW_REPLAY_SPEED = 0.45;

/** Sets everything out as the view has it, with no animation. */
export function showSync(
  context: PresenterContext,
  { view, outcome }: SyncUpdate<TurnTypes | VolleyTypes>,
): void {
  const { timeline, scenery } = context;
  timeline.setSpeed(1);
  context.hud.setState(hudStateFor(view));
  context.sprites.arrange(view);
  for (const seat of view.supplies.keys()) context.paws.carry(seat, null);
  lightSlots(context, view);
  scenery.reset(timeline.time);
  context.progress.setState({ outcome });
  if (outcome && context.session.live) celebrate(context, outcome);
}

export function createPresenterBase<G extends TurnTypes | VolleyTypes>(
  session: Session<G> & DiceSession,
  { services, rules, spots, slotGlow, takesTurns = false, scenery: sceneryValues }: PresenterParts,
): PresenterBase<G> {
  const { seats } = session.setup;
  const listeners = new Set<() => void>();
  const progress = createStore<Progress>(() => ({ busy: false, outcome: null }));
  // The pile has its own generator, so that the timing of animations never shifts the host's random numbers.
  const pile = createPile(seededRandom(drawSeed(services.random)));
  const scenery = createScenery(sceneryValues);

  function requestFrame(): void {
    if (progress.getState().busy !== timeline.busy) progress.setState({ busy: timeline.busy });
    for (const listener of listeners) listener();
  }

  const timeline = createTimeline(services.clock, {
    onTime(seconds) {
      const wasDraining = context.isDraining();
      if (pile.moving) for (const impact of pile.advance(seconds)) context.playImpact(impact);
      if (context.isDraining() && !wasDraining) showDrain(context);
    },
    onChange: requestFrame,
  });
  const sprites = new DiceSprites({
    timeline,
    pile,
    spots,
    looks: seats.map((seat) => ({ colour: seat.colour, finish: finishOf(seat) })),
    startingDice: session.options.startingDice,
    lidAngle: () => Math.PI * scenery.lid.at(timeline.time),
  });
  const context: PresenterContext = {
    ...services,
    ...createDiceModel({ session, rules, timeline, announce: services.announce }, session.snapshot().view),
    session,
    sprites,
    paws: new Paws(seats.length, timeline, rivalSeatIn(seats), takesTurns),
    scenery,
    slotGlow,
    progress,
    chosenColours: [],
    isDraining: () => pile.grateOpen > 0,
    playCue: (cue) => !timeline.rushing && services.sound.cue(cue),
    playImpact(impact) {
      if (timeline.rushing) return;
      thud(context, impact);
      const bin = impact.position[0] > HINGE.x ? 1 : 0;
      services.sound.impact(
        atPlaybackSpeed(impact, timeline.speed),
        Math.min(1, pile.count(bin) / FULL_BIN[bin]),
      );
    },
    requestFrame,
  };

  const { hud } = context;
  directRival(context);

  function* slowDown(): Script {
    timeline.setSpeed(SLOW_REPLAY_SPEED);
    yield 0;
  }

  function start(scriptFor: (update: Update<G>) => Script): Omit<DicePresenter, 'setPaused'> {
    const typed: Session<G> = session;

    function receive(update: Update<G>): void {
      if (update.type === 'sync') timeline.clear();
      timeline.enqueue(scriptFor(update));
    }

    function replayLastThrow(): void {
      const record = typed.record();
      const last = record?.moves.findLastIndex((move) => 'face' in move || 'faces' in move) ?? -1;
      if (!record || last < 0) return;
      const replay = createReplaySession({ ...typed, record }, services.random);
      replay.seek(last);
      replay.subscribe(receive);
      timeline.enqueue(slowDown());
      while (replay.position < replay.length) replay.step();
    }

    const log = createHighlightLog<Update<G>>(rules, () => session.seats);
    const highlights = createStore<Highlights>(() => ({ latest: null, bigMoment: null, best: [] }));

    function* publish(next: Highlights): Script {
      highlights.setState(next);
      yield 0;
    }

    const releaseMusic = controlMusic(session, hud, services.sound);
    const unsubscribe = typed.subscribe((update) => {
      const next = log(update, services.clock.now());
      receive(update);
      timeline.enqueue(publish(next));
    });
    return {
      session,
      rules,
      names: context.names,
      hud,
      progress,
      spots,
      scenery: sceneryValues,
      dice: () => sprites.dice,
      paws: context.paws.poses,
      arms: context.paws.arms.poses,
      highlights,
      anchors: createStore(() => ({})),
      landingPoint: (seat) => sprites.landingPoints[seat],
      inPlay: (seat) => sprites.inPlay[seat],
      frame() {
        timeline.advance();
        sceneryValues.grateOpen = pile.grateOpen;
        const moving = [scenery.pose(timeline.time), sprites.pose(), context.paws.pose()];
        const watched = [...session.seats, ...seats.keys()].map((seat) => sprites.inPlay[seat]).find(Boolean);
        sceneryValues.gaze = services.preferences().reducedMotion ? undefined : watched?.position;
        return !timeline.paused && moving.includes(true);
      },
      onChange(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      highlight: {
        get label() {
          return t`See the last throw again`;
        },
        replay: replayLastThrow,
      },
      dispose() {
        unsubscribe();
        releaseMusic();
        // The pile is kept, as the scene may draw one more frame before it is unmounted.
        timeline.clear();
        listeners.clear();
      },
    };
  }

  return { context, start };
}
