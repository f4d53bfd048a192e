import { createStore, type StoreApi } from 'zustand/vanilla';
import { clamp } from '../../physics/maths';
import type { Box } from '../../stage/camera/framing';
import { History } from '../world/history';
import { linkFor, type SharedThrow, type ThrowLink } from '../world/link/throw-link';
import type { Command, StepReply } from '../world/protocol';
import { actionBox, restingPlaces } from './action-box';
import { DrawnWorld } from './drawn-world';
import { Follower } from './follower';
import { slidesBetween } from './slides';
import { type FreeRollState, INITIAL_STATE } from './state';
import { type OpenWorld, WorldClient } from './world-client';
import { applyEvent, type FreeRollServices, playImpacts } from './world-events';

/** A longer frame gives slow motion, and a tab that was hidden carries on from where it was. */
const LONGEST_FRAME = 0.25;
/** A picture is framed on what moved in this many seconds before it. */
const PICTURE_SECONDS = 1.5;
/** Snapshots a second in a copy of the history. */
const COPY_RATE = 60;
/** A video has this much, unless the last action began earlier. */
const VIDEO_SECONDS = 10;
/** These begin something new, and a link's motion starts with them. */
const ACTIONS: readonly Command['type'][] = [
  'throw',
  'fling',
  'fling-at-aim',
  'toss',
  'set-down',
  'swing-lid',
  'tip',
  'shake',
  'bring-bucket',
  'avalanche',
  'clear',
];
/** These end a drag. */
const isRelease = (command: Command): boolean =>
  command.type === 'put-back' ||
  (command.type === 'hold-lid' && command.angle === null) ||
  (command.type === 'hold-dumpster' && command.grip === null);

/** Shows the live world or its history, and passes the player's commands on. */
export class FreeRollPresenter {
  readonly state: StoreApi<FreeRollState> = createStore(() => INITIAL_STATE);
  readonly drawn = new DrawnWorld();
  readonly follower = new Follower(this.state);

  private readonly history = new History();
  private readonly client: WorldClient;
  private readonly changeListeners = new Set<() => void>();
  private readonly playheadListeners = new Set<(at: number, length: number) => void>();
  private markStarted = (): void => undefined;
  private readonly started = new Promise<void>((resolve) => {
    this.markStarted = resolve;
  });
  private liveTime = 0;
  private replayTime = 0;
  private speed = 1;
  private actionTime = 0;
  /** Whether what is moving came from the hand, and so may go anywhere. */
  private isFlying = false;
  private lastFrameAt: number | null = null;
  /** The end of a shared throw, which the world takes over when its playback stops. */
  private sharedEnd: Float32Array | null = null;

  /** `onOwnAction` is called when the player changes the world, which is then no longer a link's. */
  constructor(
    readonly services: FreeRollServices,
    openWorld: OpenWorld,
    private readonly onOwnAction: () => void,
  ) {
    this.client = new WorldClient(openWorld, (reply) => this.receive(reply));
    this.state.subscribe(() => this.changed());
    this.client.start();
  }

  private get mode(): FreeRollState['mode'] {
    return this.state.getState().mode;
  }

  private get time(): number {
    return this.mode === 'live' || this.mode === 'loading' ? this.liveTime : this.replayTime;
  }

  /** The listener is called when there is something new to draw. */
  onChange(listener: () => void): () => void {
    this.changeListeners.add(listener);
    return () => this.changeListeners.delete(listener);
  }

  /** The listener is called on each frame, with the seconds into the history and its length. */
  onPlayhead(listener: (at: number, length: number) => void): () => void {
    this.playheadListeners.add(listener);
    this.changed();
    return () => this.playheadListeners.delete(listener);
  }

  /** Opens the alley with a handful of dice in it. */
  invite(): void {
    this.client.send({ type: 'offer' });
    this.state.setState({ isInviting: true });
  }

  /** Any command but the end of a drag ends a replay. */
  send(command: Command): void {
    if (isRelease(command)) this.client.send(command);
    else {
      this.goLive();
      const takesHold =
        (command.type === 'hold-lid' || command.type === 'hold-dumpster') && !this.client.isRunning;
      const isAction = ACTIONS.includes(command.type) || takesHold;
      // What is thrown into an avalanche is a part of it.
      if (isAction && this.state.getState().avalanche === null) this.actionTime = this.history.end;
      if (isAction) this.isFlying = command.type === 'fling';
      if (isAction || command.type === 'grab') {
        this.state.setState({ achieved: [], roomFor: null, reading: null, isInviting: false });
      }
      this.follower.hear(command);
      if (command.type !== 'aim' && command.type !== 'move-hand') this.onOwnAction();
      this.client.send(command);
    }
  }

  /** Updates `drawn` for this moment, and says whether another frame is needed. */
  frame(): boolean {
    const { history } = this;
    const now = this.services.clock.now();
    const seconds = Math.min(LONGEST_FRAME, (now - (this.lastFrameAt ?? now - 1000 / 60)) / 1000);
    if (this.mode === 'live') this.client.advance(seconds);
    else if (this.mode === 'replaying') this.play(seconds * this.speed);
    this.drawn.update(history, this.time, this.state.getState().colours);
    if (this.mode === 'live') this.followHand();
    for (const listener of this.playheadListeners)
      listener(this.time - history.start, history.end - history.start);

    const needsMore = this.mode === 'live' ? this.client.isRunning : this.mode === 'replaying';
    this.lastFrameAt = needsMore ? now : null;
    return needsMore;
  }

  /** Holds the picture at this many seconds into the history. At its end, the world runs on. */
  scrub(seconds: number): void {
    const { start, end } = this.history;
    this.replayTime = clamp(start + seconds, start, end);
    if (end - this.replayTime < 0.005) this.goLive();
    else this.state.setState({ mode: 'paused' });
  }

  /** Plays on from a pause, or else from the start of the last action. Called again, it pauses. */
  toggleReplay(speed: number): void {
    if (!this.state.getState().hasHistory) return;
    if (this.mode === 'live') this.replayTime = Math.max(this.history.start, this.actionTime);
    this.speed = speed;
    this.state.setState({ mode: this.mode === 'replaying' ? 'paused' : 'replaying' });
  }

  goLive(): void {
    if (this.mode === 'live') return;
    this.state.setState({ mode: 'live' });
    if (this.sharedEnd) this.client.send({ type: 'load', records: this.sharedEnd });
    this.sharedEnd = null;
  }

  pictureBox(): Box {
    return actionBox(this.history, Math.max(this.history.start, this.time - PICTURE_SECONDS), this.time);
  }

  /** A copy of the history from the scrubber on, or of its latest part if the world is live. Its times count from 0. */
  copyHistory(): History {
    const copy = new History();
    const latest = Math.min(this.actionTime, this.history.end - VIDEO_SECONDS);
    copy.add(this.history.resample(this.mode === 'live' ? latest : this.replayTime, COPY_RATE));
    return copy;
  }

  link(): ThrowLink {
    return linkFor(this.history, this.actionTime, this.state.getState());
  }

  /** Shows that a link is loading, and then plays its throw, unless the player has begun their own. */
  async show(loading: Promise<SharedThrow | null>): Promise<void> {
    this.state.setState({ mode: 'loading' });
    const [shared] = await Promise.all([loading, this.started]);
    if (this.mode !== 'loading') return;
    if (!shared) return this.goLive();
    const { snapshots, impacts, colours, finish } = shared;
    const last = snapshots[snapshots.length - 1];
    const earlier = <Timed extends { time: number }>(item: Timed): Timed => ({
      ...item,
      time: item.time - last.time + this.liveTime,
    });
    this.history.add({ snapshots: snapshots.map(earlier), impacts: impacts.map(earlier) });
    this.sharedEnd = last.records;
    this.replayTime = this.actionTime = this.history.start;
    this.speed = 1;
    const box = actionBox(this.history, this.history.start, this.history.end);
    const hasHistory = snapshots.length > 1;
    this.state.setState({ colours, finish, mode: 'replaying', hasHistory, view: { id: 'close', box } });
  }

  dispose(): void {
    this.client.close();
    this.changeListeners.clear();
  }

  private followHand(): void {
    const { held, keys, atRest } = this.state.getState();
    if (held > 0 || keys !== 'unused') this.follower.keepInView([this.drawn.handSpot]);
    else if (this.isFlying && !atRest) this.follower.keepInView(restingPlaces(this.history, this.actionTime));
  }

  private play(seconds: number): void {
    const { history } = this;
    const from = this.replayTime;
    this.replayTime = Math.min(history.end, from + seconds);
    const slides = slidesBetween(history, from, this.replayTime, this.speed);
    playImpacts(
      [...history.impactsBetween(from, this.replayTime), ...slides],
      this.drawn.dice,
      this.services,
    );
    if (this.replayTime < history.end) return;

    this.goLive();
  }

  private receive({ time, snapshots, impacts, events, status }: StepReply): void {
    const { handSpot, aimSpot, ...shown } = status;
    this.history.add({ snapshots, impacts });
    if (this.mode === 'live') {
      const slides = slidesBetween(this.history, this.liveTime, time, 1);
      playImpacts([...impacts, ...slides], this.drawn.dice, this.services);
    }
    this.liveTime = time;
    Object.assign(this.drawn, { handSpot, aimSpot });
    const next = { ...shown, hasHistory: this.history.end > this.history.start };
    const now = this.state.getState();
    // Most replies change nothing here, and must not make React render.
    if (Object.entries(next).some(([key, value]) => now[key as keyof typeof next] !== value))
      this.state.setState(next);
    for (const event of events) applyEvent(event, this.state, this.services);
    if (events.some(({ type }) => type === 'settled'))
      this.follower.settle(restingPlaces(this.history, this.actionTime));
    this.markStarted();
    this.changed();
  }

  private changed(): void {
    for (const listener of this.changeListeners) listener();
  }
}
