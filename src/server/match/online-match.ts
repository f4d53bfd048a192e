/** One match in a room: which person has each seat, and what each person is sent. */

import { botNameFor } from '../../match/derived-names';
import { type HostEvent, syncFor, updateFor } from '../../match/host-events';
import { type GameTypes, isMoveUpdate, type Update } from '../../match/protocol';
import type { MatchRecord } from '../../match/record';
import { allSeats, type Outcome, refuse, type Seat } from '../../match/rules';
import type { PersonId } from '../../net/lobby-seat';
import type { ServerMessage, WireUpdate } from '../../net/server-messages';
import type { ServerDeps } from '../deps';
import { type MessageResult, OK } from '../room/results';
import type { Roster } from '../room/roster';
import { createMatchRunner, type MatchRunner, SUBSTITUTE_BOT } from './match-runner';
import type { Location } from './seat-timers';

export interface SavedMatch {
  /** Which of the room's matches this is, counting from 1. */
  number: number;
  /** The person in each seat, or null for a bot. */
  players: (PersonId | null)[];
  record: MatchRecord;
  /** Each seat's wins in the room. A match that an earlier version saved has none. */
  score?: number[];
  /** Who has played each seat so far. It is `bot` only while the seat's person has done nothing. */
  playedBy?: ('person' | 'bot' | null)[];
}

interface MatchHooks {
  /** Called before the change is sent to anyone. */
  onChange(): void;
  /** Called once, before the last move is saved or sent. Returns the new score. */
  onOutcome(outcome: Outcome): number[];
  /** Called after the last move is sent. */
  onEnd(): void;
  /** Whether the person's page draws no clips. */
  hasController(id: PersonId): boolean;
  /** The page that the controllers' players watch, if there are any. */
  bigScreen(): PersonId | undefined;
}

export class OnlineMatch {
  readonly number: number;
  readonly game: string;
  readonly players: SavedMatch['players'];
  private readonly runner: MatchRunner;
  /** Whose secrets each page with several seats has asked for. */
  private readonly viewers = new Map<PersonId, Seat[]>();
  private score: number[];
  private isPaused = false;
  private readonly playedBy: NonNullable<SavedMatch['playedBy']>;

  constructor(
    { number, players, record, score, playedBy }: SavedMatch,
    private readonly roster: Roster,
    deps: ServerDeps,
    private readonly hooks: MatchHooks,
  ) {
    this.number = number;
    this.game = record.game;
    this.players = players;
    this.score = score ?? players.map(() => 0);
    this.playedBy = playedBy ?? players.map(() => (record.moves.length > 0 ? 'person' : null));
    this.runner = createMatchRunner(record, deps, {
      locate: (seat) => this.locate(players[seat]),
      onEvents: (events, round) => this.publish(events, round),
      onStatus: (status) => {
        for (const { seat, why } of status.absences) if (why !== 'dropped') this.playedBy[seat] ??= 'bot';
        roster.sendAll({ type: 'status', status });
      },
      isBigScreenLoading: () => this.isLoading(hooks.bigScreen()),
      onForfeit: (seat) => this.giveToBot(seat),
    });
  }

  get over(): boolean {
    return this.runner.host.outcome !== null;
  }

  get saved(): SavedMatch {
    const { number, players, score, playedBy } = this;
    return { number, players, record: this.runner.host.record, score, playedBy };
  }

  /** What a page needs in order to show the match as it stands. */
  snapshotFor(id: PersonId): ServerMessage[] {
    const { logic, state, record } = this.runner.host;
    const { game, seats, options } = record;
    const own = this.seatsAt(id);
    // A page that has just loaded starts with its secrets hidden.
    this.viewers.delete(id);
    return [
      {
        type: 'match',
        match: this.number,
        setup: { game, seats, options },
        seats: own,
        moves: record.moves.length,
        sync: syncFor(logic, state, this.viewer(id)),
        record: this.publicRecord(),
        score: this.score,
      },
      { type: 'status', status: this.runner.status() },
    ];
  }

  /** The person's page has started to show this match. */
  attend(id: PersonId): void {
    if (this.locate(id) === 'showing') return;
    this.roster.show(id, this.number);
    if (!this.isPaused) this.runner.arrive(this.seatsAt(id));
  }

  /** Inputs are dropped during a pause, so afterwards each page is shown the match afresh. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    if (isPaused) this.runner.freeze();
    for (const [id, page] of isPaused ? [] : this.roster.connected()) {
      for (const message of this.snapshotFor(id)) page.send(message);
      if (this.locate(id) === 'showing') this.runner.arrive(this.seatsAt(id));
    }
  }

  /** Call it just before the roster disconnects the person, and `refresh` afterwards. */
  depart(id: PersonId): void {
    if (this.locate(id) === 'showing') this.expect(id);
  }

  /** Gives the person's page a little time to show the match, before a bot plays for it. */
  expect(id: PersonId): void {
    for (const seat of this.seatsAt(id)) this.runner.depart(seat);
  }

  /** Catches up after the roster has disconnected or removed someone. */
  refresh(): void {
    if (this.roster.connected().some(([id]) => this.locate(id) === 'showing')) this.runner.refresh();
    else this.runner.freeze();
  }

  /** The seats that are played on this person's page. */
  seatsAt(id: PersonId): Seat[] {
    return allSeats(this.players.length).filter((seat) => {
      const player = this.players[seat];
      return player !== null && this.roster.ownerOf(player) === id;
    });
  }

  /** Whether any of the page's seats still has something to do in the match. */
  isStillPlaying(id: PersonId): boolean {
    const { logic, state } = this.runner.host;
    return this.seatsAt(id).some((seat) => !logic.isOut?.(state, seat));
  }

  /** Takes the page's seats back from the bot. */
  takeBack(id: PersonId): MessageResult {
    const seats = this.seatsAt(id);
    for (const seat of seats) this.runner.play(seat, null);
    return seats.length > 0 ? OK : refuse({ code: 'spectating' });
  }

  /** People who share a page take turns to see their secrets. */
  setViewer(id: PersonId, seats: Seat[]): MessageResult {
    const { logic, state } = this.runner.host;
    this.viewers.set(id, seats);
    this.roster
      .pageOf(id)
      ?.send({ type: 'update', update: syncFor(logic, state, this.viewer(id)), round: 0 });
    return OK;
  }

  play(id: PersonId, message: GameTypes['message'], seatIndex = 0): MessageResult {
    const seats = this.seatsAt(id);
    const seat = seats.at(seatIndex);
    if (seat === undefined) return refuse({ code: seats.length > 0 ? 'not-yours' : 'spectating' });
    this.playedBy[seat] = 'person';
    const refusal = this.runner.play(seat, message);
    return refusal ? refuse({ code: 'game-refused', refusal }) : OK;
  }

  close(): void {
    this.runner.close();
  }

  private locate(id: PersonId | null): Location {
    if (id === null || !this.roster.has(id)) return 'gone';
    return this.roster.isShowing(id, this.number) ? 'showing' : 'elsewhere';
  }

  private isLoading(id: PersonId | undefined): boolean {
    return id !== undefined && this.roster.pageOf(id) !== null && this.locate(id) !== 'showing';
  }

  private viewer(id: PersonId): Seat[] {
    const own = this.seatsAt(id);
    if (own.length < 2 || !this.runner.host.logic.hasSecrets) return own;
    return own.filter((seat) => this.viewers.get(id)?.includes(seat));
  }

  /** The record names the bot, so that what it goes on to win is not credited to the person. */
  private giveToBot(seat: Seat): void {
    const { seats } = this.runner.host.record;
    const { name, colour, finish } = seats[seat];
    seats[seat] = { name: botNameFor(name), colour, ...(finish && { finish }), bot: SUBSTITUTE_BOT };
    this.score = this.score.with(seat, 0);
    this.hooks.onChange();
    this.publishSeats();
  }

  private publishSeats(): void {
    this.roster.sendAll({ type: 'seats', seats: this.runner.host.record.seats, score: this.score });
  }

  /** The record, once it can give nothing away. */
  publicRecord(): MatchRecord | null {
    const { logic, record } = this.runner.host;
    return this.over && !logic.hasSecrets ? record : null;
  }

  /** Pages that may see the same thing get the same message, so that it is made and encoded once. */
  private publishEvent(event: HostEvent, round: number): void {
    const { host } = this.runner;
    const isPrivate = host.logic.hasSecrets || event.type === 'refused';
    const messages = new Map<string, ServerMessage | null>();
    this.roster.broadcast((id) => {
      const isController = event.type === 'move' && this.hooks.hasController(id);
      const key = `${isPrivate && id} ${isController}`;
      if (!messages.has(key)) {
        const update = updateFor(host, event, this.viewer(id));
        messages.set(key, update && { type: 'update', update: this.forWire(update, isController), round });
      }
      return messages.get(key) ?? null;
    });
  }

  /** A controller draws no clip, so it gets only the clip's length. */
  private forWire(update: Update<GameTypes>, isController: boolean): WireUpdate {
    if (!isMoveUpdate(update) || !update.clip) return update;
    const { clipCodec } = this.runner.host.logic.network;
    return isController
      ? { ...update, clip: undefined, clipSeconds: clipCodec?.secondsOf(update.clip) }
      : { ...update, clip: clipCodec?.encode(update.clip) };
  }

  private publish(events: HostEvent[], round: number): void {
    const { host } = this.runner;
    const moved = events.some(({ type }) => type === 'move');
    const outcome = moved ? host.outcome : null;
    // A match that a bot played from start to end is the bot's, though its person never left the room.
    for (const [seat, { bot }] of outcome ? host.record.seats.entries() : [])
      if (!bot && this.playedBy[seat] === 'bot') this.giveToBot(seat);
    const record = moved ? this.publicRecord() : null;
    if (outcome) this.score = this.hooks.onOutcome(outcome);
    if (moved) this.hooks.onChange();
    if (outcome) this.publishSeats();
    if (record) this.roster.sendAll({ type: 'record', record });
    for (const event of events) this.publishEvent(event, round);
    if (outcome) this.hooks.onEnd();
  }
}
