/** One match in a room: which person has each seat, and what each person is sent. */
import { type HostEvent, syncFor, updateFor } from '../match/host-events';
import { type GameTypes, isMoveUpdate } from '../match/protocol';
import { type MatchRecord, namesOf } from '../match/record';
import { refuse, type Seat } from '../match/rules';
import type { PersonId } from '../net/lobby-seat';
import type { ServerMessage } from '../net/server-messages';
import type { ServerDeps } from './deps';
import { createMatchRunner, type MatchRunner } from './match-runner';
import { type MessageResult, OK } from './results';
import type { Roster } from './roster';
import type { Location } from './seat-timers';

export interface SavedMatch {
  /** Which of the room's matches this is, counting from 1. */
  number: number;
  /** The person in each seat, or null for a bot. */
  players: (PersonId | null)[];
  record: MatchRecord;
}

interface MatchHooks {
  /** Called before the move is sent to anyone. */
  onMove(): void;
  onEnd(): void;
}

export class OnlineMatch {
  readonly number: number;
  readonly game: string;
  readonly players: SavedMatch['players'];
  private readonly runner: MatchRunner;

  constructor(
    { number, players, record }: SavedMatch,
    private readonly roster: Roster,
    deps: ServerDeps,
    private readonly hooks: MatchHooks,
  ) {
    this.number = number;
    this.game = record.game;
    this.players = players;
    this.runner = createMatchRunner(record, deps, {
      locate: (seat) => this.locate(players[seat]),
      onEvents: (events, round) => this.publish(events, round),
      onStatus: (status) => roster.broadcast(() => ({ type: 'table', status })),
    });
  }

  get over(): boolean {
    return this.runner.host.outcome !== null;
  }

  get saved(): SavedMatch {
    return { number: this.number, players: this.players, record: this.runner.host.record };
  }

  /** What a page needs in order to show the match as it stands. */
  snapshotFor(id: PersonId): ServerMessage[] {
    const { logic, state, record } = this.runner.host;
    const { game, seats, options } = record;
    return [
      {
        type: 'match',
        match: this.number,
        setup: { game, seats, options },
        seat: this.seatOf(id),
        moves: record.moves.length,
        sync: syncFor(logic, state, this.viewer(id)),
        record: this.publicRecord(),
      },
      { type: 'table', status: this.runner.status() },
    ];
  }

  /** The person's page has started to show this match. */
  attend(id: PersonId): void {
    if (this.locate(id) === 'showing') return;
    this.roster.show(id, this.number);
    this.runner.arrive(this.seatOf(id));
  }

  /** Call it just before the roster disconnects the person, and `refresh` afterwards. */
  depart(id: PersonId): void {
    const seat = this.seatOf(id);
    if (seat !== null && this.locate(id) === 'showing') this.runner.depart(seat);
  }

  /** Catches up after the roster has disconnected or removed someone. */
  refresh(): void {
    if (this.roster.connected().some(([id]) => this.locate(id) === 'showing')) this.runner.refresh();
    else this.runner.freeze();
  }

  /** With no message, it only takes the person's seat back from the bot. */
  play(id: PersonId, message: GameTypes['message'] | null): MessageResult {
    const seat = this.seatOf(id);
    if (seat === null) return refuse({ code: 'spectating' });
    const refusal = this.runner.play(seat, message);
    const names = namesOf(this.runner.host.record);
    return refusal ? { ok: false, code: 'game-refused', game: this.game, refusal, names } : OK;
  }

  close(): void {
    this.runner.close();
  }

  private locate(id: PersonId | null): Location {
    if (id === null || !this.roster.has(id)) return 'gone';
    return this.roster.isShowing(id, this.number) ? 'showing' : 'elsewhere';
  }

  private seatOf(id: PersonId): Seat | null {
    return this.players.includes(id) ? this.players.indexOf(id) : null;
  }

  private viewer(id: PersonId): Seat[] {
    const seat = this.seatOf(id);
    return seat === null ? [] : [seat];
  }

  /** The record, once it can give nothing away. */
  private publicRecord(): MatchRecord | null {
    const { logic, record } = this.runner.host;
    return this.over && !logic.hasSecrets ? record : null;
  }

  private publish(events: HostEvent[], round: number): void {
    const { host } = this.runner;
    const moved = events.some(({ type }) => type === 'move');
    const record = moved ? this.publicRecord() : null;
    if (moved) this.hooks.onMove();
    if (record) this.roster.broadcast(() => ({ type: 'record', record }));
    for (const event of events) {
      // Everyone gets the same clip, so it is encoded once.
      const clip =
        event.type === 'move' && event.clip ? host.logic.network.clipCodec?.encode(event.clip) : undefined;
      this.roster.broadcast((id) => {
        const update = updateFor(host, event, this.viewer(id));
        return (
          update && {
            type: 'update',
            update: isMoveUpdate(update) ? { ...update, clip } : update,
            race: round,
          }
        );
      });
    }
    if (moved && this.over) this.hooks.onEnd();
  }
}
