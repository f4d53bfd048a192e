/** A room's people, its lobby and its matches. It knows nothing of sockets. */
import { newRecord, RECORD_VERSION } from '../match/record';
import { refuse } from '../match/rules';
import { check } from '../match/schema';
import {
  type Emote,
  hasRoomMessageType,
  type JoinRequest,
  OLDEST_WIRE_VERSION,
  type RoomMessage,
  roomMessageSchema,
  WIRE_VERSION,
} from '../net/client-messages';
import { HEARTBEAT_MS } from '../net/limits';
import type { PersonId } from '../net/lobby-seat';
import type { RoomView } from '../net/server-messages';
import type { ServerDeps } from './deps';
import {
  addPerson,
  changeSetup,
  isSeated,
  type Lobby,
  type Person,
  removePerson,
  setReady,
  setupOf,
  sit,
  stand,
  unreadyAll,
} from './lobby';
import { OnlineMatch, type SavedMatch } from './online-match';
import { type CloseReason, type MessageResult, OK } from './results';
import { type Page, Roster } from './roster';
import { hashToken, randomToken } from './tokens';

/** It is stored in Redis, so its field names can't change. */
export interface SavedRoomState {
  code: string;
  openedAt: number;
  lobby: Lobby;
  /** The latest match. */
  sitting: SavedMatch | null;
}

interface RoomHooks {
  /** There is something new to save. */
  onChange(): void;
  onEnd(reason: CloseReason): void;
}

type LobbyMessage = Exclude<RoomMessage, { type: 'attend' | 'back' | 'emote' | 'leave' }>;

export class RoomState {
  private readonly roster = new Roster();
  private readonly emotedAt = new WeakMap<Person, number>();
  private readonly lobby: Lobby;
  private match: OnlineMatch | null = null;
  private lastDisconnectAt: number;
  private cancelHeartbeat: () => void;
  private lastView = '';

  constructor(
    private readonly from: SavedRoomState,
    private readonly deps: ServerDeps,
    private readonly hooks: RoomHooks,
  ) {
    this.lobby = from.lobby;
    this.lastDisconnectAt = deps.clock.now();
    for (const { id } of this.lobby.people) this.roster.disconnect(id, this.lastDisconnectAt);
    if (from.sitting) this.openMatch(from.sitting);
    this.cancelHeartbeat = deps.clock.after(HEARTBEAT_MS, () => this.heartbeat());
  }

  get saved(): SavedRoomState {
    return { ...this.from, sitting: this.match?.saved ?? null };
  }

  join(page: Page, { name, token: offered, takeOver, version }: JoinRequest): void {
    const { people } = this.lobby;
    const { limits, random, games } = this.deps;
    const known = offered ? people.find(({ tokenHash }) => tokenHash === hashToken(offered)) : undefined;
    const returning = known && (takeOver || !this.roster.pageOf(known.id)) ? known : undefined;
    if (!returning && people.length >= limits.peoplePerRoom) {
      page.close({ code: 'room-full', limit: limits.peoplePerRoom });
      return;
    }
    if (version < (this.matchInPlay?.saved.record.version ?? version)) {
      page.close({ code: 'page-too-old' });
      return;
    }
    const token = returning && offered ? offered : randomToken(random);
    const person = returning ?? addPerson(this.lobby, games, name, hashToken(token));
    const { id } = Object.assign(person, { version });
    this.disconnect(id, { code: 'replaced' });
    this.roster.connect(id, page);
    page.send({ type: 'welcome', you: id, token, room: this.view() });
    for (const message of this.match?.snapshotFor(id) ?? []) page.send(message);
    this.publishRoom();
  }

  /** The page's connection has closed. */
  drop(page: Page): void {
    const person = this.personAt(page);
    if (!person) return;
    this.disconnect(person.id);
    this.publishRoom();
  }

  /** Every message from a page comes through here, as parsed JSON that has not been checked. */
  handleMessage(page: Page, json: unknown): MessageResult {
    const person = this.personAt(page);
    if (!person) return OK;
    if (!hasRoomMessageType(json)) {
      const { logic } = this.deps.games[this.match?.game ?? this.lobby.game];
      const checked = check(logic.network.messageSchema, json);
      if (!checked.ok) return refuse({ code: 'malformed', problem: checked.message });
      return this.match?.play(person.id, checked.value) ?? refuse({ code: 'no-match' });
    }
    const checked = check(roomMessageSchema, json);
    if (!checked.ok) return refuse({ code: 'malformed', problem: checked.message });
    const message = checked.value;
    switch (message.type) {
      case 'back':
        return this.match?.play(person.id, null) ?? refuse({ code: 'no-match' });
      case 'attend':
        if (message.match === this.match?.number) this.match.attend(person.id);
        return OK;
      case 'emote':
        return this.emote(person, message.emote);
      case 'leave':
        return this.expel(person, { code: 'left' });
    }
    if (this.matchInPlay) return refuse({ code: 'match-in-play' });
    const result = this.changeLobby(person, message);
    this.publishRoom();
    // Only a Ready starts a match this way, so that someone's leaving never does.
    if (message.type === 'ready' && result.ok && this.allReady) this.start();
    return result;
  }

  /** With a reason, pages are told not to reconnect. Without one, they will look for the room again. */
  close(reason?: CloseReason): void {
    this.cancelHeartbeat();
    this.match?.close();
    for (const [id, page] of this.roster.connected()) {
      this.roster.disconnect(id, this.deps.clock.now());
      if (reason) page.close(reason);
    }
  }

  private get matchInPlay(): OnlineMatch | null {
    return this.match?.over === false ? this.match : null;
  }

  /** The earliest to arrive, of those who have not been disconnected for long. */
  private get hostPerson(): Person | undefined {
    const { clock, limits } = this.deps;
    const { people } = this.lobby;
    return people.find(({ id }) => this.roster.msAway(id, clock.now()) < limits.takeoverMs) ?? people[0];
  }

  private get allReady(): boolean {
    const { people, host } = this.view();
    return people.every(
      ({ id, away, ready }) => ready || (id !== host && (away || !isSeated(this.lobby, id))),
    );
  }

  private personAt(page: Page): Person | undefined {
    return this.lobby.people.find(({ id }) => this.roster.pageOf(id) === page);
  }

  private changeLobby(person: Person, message: LobbyMessage): MessageResult {
    const { lobby } = this;
    const { clock, games, limits } = this.deps;
    const isHost = person === this.hostPerson;
    switch (message.type) {
      case 'sit':
        return message.seated ? sit(lobby, games, person) : stand(lobby, person);
      case 'ready':
        return setReady(lobby, person, message.ready, clock.now());
      case 'start': {
        const afterMs = limits.guestStartAfterMs;
        const hasWaited = clock.now() - (person.readySince ?? Infinity) >= afterMs;
        return isHost || hasWaited ? this.start() : refuse({ code: 'host-only-start', afterMs });
      }
      case 'dismiss': {
        if (!isHost) return refuse({ code: 'host-only-dismiss' });
        const other = lobby.people.find(({ id }) => id === message.person);
        return other ? this.expel(other, { code: 'dismissed' }) : OK;
      }
      default:
        return isHost ? changeSetup(lobby, games, message) : refuse({ code: 'host-only-change' });
    }
  }

  /** An emote that comes too soon after the person's last one is ignored. */
  private emote(person: Person, emote: Emote): MessageResult {
    const now = this.deps.clock.now();
    if (now < (this.emotedAt.get(person) ?? -Infinity) + this.deps.limits.emoteIntervalMs) return OK;
    this.emotedAt.set(person, now);
    this.roster.broadcast(() => ({ type: 'emote', person: person.id, emote }));
    return OK;
  }

  private start(): MessageResult {
    const { lobby } = this;
    const players = lobby.chairs.map(({ person }) => person);
    const number = (this.match?.number ?? 0) + 1;
    // A record of an older version ignores the options that are newer, so every page can play it.
    const version = Math.min(
      RECORD_VERSION,
      ...lobby.people.map((person) => person.version ?? OLDEST_WIRE_VERSION),
    );
    const record = { ...newRecord(setupOf(lobby, this.deps.games)), version };
    const match = this.openMatch({ number, players, record });
    unreadyAll(lobby);
    this.publishRoom();
    for (const [id, page] of this.roster.connected()) {
      for (const message of match.snapshotFor(id)) page.send(message);
    }
    return OK;
  }

  private openMatch(saved: SavedMatch): OnlineMatch {
    this.match?.close();
    this.match = new OnlineMatch(saved, this.roster, this.deps, {
      onMove: this.hooks.onChange,
      onEnd: () => this.publishRoom(),
    });
    return this.match;
  }

  /** With a reason, the page is still connected, and is told why it must go. */
  private disconnect(id: PersonId, reason?: CloseReason): void {
    const page = this.roster.pageOf(id);
    if (!page) return;
    this.lastDisconnectAt = this.deps.clock.now();
    this.match?.depart(id);
    this.roster.disconnect(id, this.lastDisconnectAt);
    if (reason) page.close(reason);
    this.match?.refresh();
  }

  private remove(person: Person): void {
    removePerson(this.lobby, person);
    this.roster.remove(person.id);
    this.match?.refresh();
  }

  private expel(person: Person, reason: CloseReason): MessageResult {
    this.disconnect(person.id, reason);
    this.remove(person);
    if (this.lobby.people.length === 0) this.hooks.onEnd({ code: 'everyone-left' });
    else this.publishRoom();
    return OK;
  }

  /** Also removes people who have been away too long, and ends a room that is too old or abandoned. */
  private heartbeat(): void {
    const { clock, limits } = this.deps;
    const now = clock.now();
    this.cancelHeartbeat = clock.after(HEARTBEAT_MS, () => this.heartbeat());
    for (const person of this.lobby.people) {
      const awayTooLong = this.roster.msAway(person.id, now) >= limits.keepPlaceMs;
      if (awayTooLong && !this.matchInPlay?.players.includes(person.id)) this.remove(person);
    }
    this.publishRoom();
    this.roster.broadcast(() => ({ type: 'pulse' }));
    if (now - this.from.openedAt >= limits.maxRoomAgeMs) {
      this.hooks.onEnd({ code: 'too-old', maxAgeMs: limits.maxRoomAgeMs });
    } else if (this.roster.connected().length === 0 && now - this.lastDisconnectAt >= limits.emptyRoomMs) {
      this.hooks.onEnd({ code: 'abandoned' });
    }
  }

  private view(): RoomView {
    const { game, options, chairs } = this.lobby;
    const people = this.lobby.people.map(({ id, name, readySince, version = OLDEST_WIRE_VERSION }) => {
      const outdated = version < WIRE_VERSION && { outdated: true as const };
      return { id, name, ready: readySince !== null, away: !this.roster.pageOf(id), ...outdated };
    });
    const players = this.matchInPlay?.players ?? null;
    return { code: this.from.code, host: this.hostPerson?.id ?? 0, game, options, chairs, people, players };
  }

  /** Saves the room and sends it to everyone, if it has changed. */
  private publishRoom(): void {
    const room = this.view();
    const described = JSON.stringify(room);
    if (described === this.lastView) return;
    this.lastView = described;
    this.hooks.onChange();
    this.roster.broadcast(() => ({ type: 'room', room }));
  }
}
