/** A room's matches, one after another, and what each leaves behind: wins, and a copy for every player. */
import { nextSetup, withResult } from '../../cup/cup';
import { newRecord } from '../../match/record';
import type { Outcome } from '../../match/rules';
import type { PersonId } from '../../net/lobby-seat';
import type { ServerDeps } from '../deps';
import { OnlineMatch, type SavedMatch } from '../match/online-match';
import { findPerson, type Lobby, ownerOf, setupOf, unreadyAll } from './lobby';
import { type OwedMatch, OwedMatches } from './owed-matches';
import { bigScreenOf } from './room-view';
import type { Roster } from './roster';
import { addWins, personIn, scoreOf } from './score';

export interface SavedRoomState {
  code: string;
  openedAt: number;
  lobby: Lobby;
  /** The latest match. */
  match: SavedMatch | null;
  owed?: OwedMatch[];
}

interface MatchesHooks {
  /** There is something new to save. */
  onChange(): void;
  /** A match has started or ended. */
  onTurnover(): void;
}

export class RoomMatches {
  latest: OnlineMatch | null = null;
  readonly owed: OwedMatches;
  /** When the latest match ended, if it did so in this process. */
  endedAt = -Infinity;

  constructor(
    private readonly room: SavedRoomState,
    private readonly roster: Roster,
    private readonly deps: ServerDeps,
    private readonly hooks: MatchesHooks,
  ) {
    this.owed = new OwedMatches(room.owed);
    if (room.match) this.open(room.match);
  }

  get inPlay(): OnlineMatch | null {
    return this.latest?.over === false ? this.latest : null;
  }

  get saved(): SavedRoomState {
    return { ...this.room, match: this.latest?.saved ?? null, owed: this.owed.saved };
  }

  start(): void {
    const { lobby } = this.room;
    const { games } = this.deps;
    const players = lobby.seats.map(({ person }) => person);
    const number = (this.latest?.number ?? 0) + 1;
    const record = newRecord(lobby.cup ? nextSetup(lobby.cup, games) : setupOf(lobby, games));
    this.open({ number, players, record, score: scoreOf(lobby, { number, players, record }) });
    lobby.isRematch = true;
    unreadyAll(lobby);
    // Someone who is now playing can't also be given another's seat.
    for (const person of lobby.people) if (this.latest?.seatsAt(person.id).length) person.claims = undefined;
    this.hooks.onTurnover();
    for (const [id] of this.roster.connected()) this.sendTo(id);
  }

  /** Sends a page the latest match as it stands, and any finished ones that it has not stored. */
  sendTo(id: PersonId): void {
    const messages = [...(this.latest?.snapshotFor(id) ?? []), ...this.owed.messagesFor(id)];
    for (const message of messages) this.roster.pageOf(id)?.send(message);
  }

  private open(saved: SavedMatch): void {
    const { lobby } = this.room;
    this.latest?.close();
    const match: OnlineMatch = new OnlineMatch(saved, this.roster, this.deps, {
      onChange: this.hooks.onChange,
      onOutcome: (outcome) => this.settle(match, outcome),
      hasController: (id) => findPerson(lobby, id)?.device === 'controller',
      bigScreen: () =>
        lobby.people.some(({ device }) => device === 'controller') ? bigScreenOf(lobby)?.id : undefined,
      onEnd: () => {
        this.hooks.onTurnover();
        for (const [id, page] of this.roster.connected()) {
          for (const message of this.owed.messagesFor(id)) page.send(message);
        }
      },
    });
    this.latest = match;
  }

  /** Returns the new score. */
  private settle(match: OnlineMatch, outcome: Outcome): number[] {
    const { lobby, code, openedAt } = this.room;
    const { saved } = match;
    const { game, seats, options } = saved.record;
    addWins(lobby, saved, outcome);
    lobby.cup &&= withResult(lobby.cup, this.deps.games[game].logic, saved.record);
    this.endedAt = this.deps.clock.now();
    const owners = seats.map((_, seat) => {
      const person = personIn(lobby, saved, seat);
      return person ? ownerOf(person) : null;
    });
    this.owed.add({
      match: saved.number,
      id: `${code}-${Math.round(openedAt)}-${saved.number}`,
      setup: { game, seats, options },
      outcome,
      record: match.publicRecord(),
      owners,
      owedTo: [...new Set(owners.filter((id) => id !== null))],
    });
    return scoreOf(lobby, saved);
  }
}
