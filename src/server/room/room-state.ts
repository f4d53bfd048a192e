/** A room's people, its lobby and its matches. It knows nothing of sockets. */
import { refuse } from '../../match/rules';
import { check } from '../../match/schema';
import {
  type Displayed,
  type Emote,
  hasRoomMessageType,
  type JoinRequest,
  type Junk,
  type RoomMessage,
  roomMessageSchema,
  seatIndexSchema,
} from '../../net/client-messages';
import { HEARTBEAT_MS } from '../../net/limits';
import type { CloseReason } from '../../net/reasons';
import type { RoomView } from '../../net/server-messages';
import type { ServerDeps } from '../deps';
import { findPerson, type Lobby, ownerOf, type Person } from './lobby';
import { changeLobby } from './lobby-messages';
import { type MessageResult, OK } from './results';
import { type CupMessage, changeCup, isCupReady, seatCup } from './room-cup';
import { RoomMatches, type SavedRoomState } from './room-matches';
import { RoomMembers } from './room-members';
import { bigScreenOf, describeRoom, isEveryoneReady } from './room-view';
import { type Page, Roster } from './roster';

export type { SavedRoomState };

interface RoomHooks {
  /** There is something new to save. */
  onChange(): void;
  onEnd(reason: CloseReason): void;
}

export class RoomState {
  private readonly roster: Roster;
  private readonly reactedAt = new WeakMap<Person, number>();
  private readonly lobby: Lobby;
  private readonly matches: RoomMatches;
  private readonly members: RoomMembers;
  private cancelHeartbeat: () => void;
  private lastView = '';
  private isPaused = false;

  constructor(
    private readonly from: SavedRoomState,
    private readonly deps: ServerDeps,
    private readonly hooks: RoomHooks,
  ) {
    this.lobby = from.lobby;
    this.roster = new Roster((id) => {
      const person = findPerson(this.lobby, id);
      return person && ownerOf(person);
    });
    const publish = (): void => this.publishRoom();
    this.matches = new RoomMatches(from, this.roster, deps, {
      onChange: hooks.onChange,
      onTurnover: publish,
    });
    this.members = new RoomMembers(this.lobby, this.roster, this.matches, deps, {
      view: () => this.view(),
      onChange: publish,
      onEmpty: () => hooks.onEnd({ code: 'everyone-left' }),
    });
    this.cancelHeartbeat = deps.clock.after(HEARTBEAT_MS, () => this.heartbeat());
  }

  get saved(): SavedRoomState {
    return this.matches.saved;
  }

  join(page: Page, request: JoinRequest): void {
    this.members.join(page, request);
  }

  /** The page's connection has closed. */
  drop(page: Page): void {
    const person = this.members.at(page);
    if (!person) return;
    this.members.disconnect(person.id);
    this.publishRoom();
  }

  /** Every message from a page comes through here, as parsed JSON that has not been checked. */
  handleMessage(page: Page, json: unknown): MessageResult {
    const person = this.members.at(page);
    if (!person) return OK;
    if (!hasRoomMessageType(json)) return this.play(person, json);
    const checked = check(roomMessageSchema, json);
    if (!checked.ok) return refuse({ code: 'malformed', problem: checked.message });
    return this.handleRoomMessage(page, person, checked.value);
  }

  /** While the room can't be saved, its match stands still, and nobody loses a place by being away. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.members.lastDisconnectAt = this.deps.clock.now();
    this.matches.inPlay?.setPaused(isPaused);
  }

  /** With a reason, pages are told not to reconnect. Without one, they will look for the room again. */
  close(reason?: CloseReason): void {
    this.cancelHeartbeat();
    this.matches.latest?.close();
    for (const [id, page] of this.roster.connected()) {
      this.roster.disconnect(id, this.deps.clock.now());
      if (reason) page.close(reason);
    }
  }

  private play(person: Person, json: unknown): MessageResult {
    const { latest } = this.matches;
    const { logic } = this.deps.games[latest?.game ?? this.lobby.game];
    const [message, sender] = [check(logic.network.messageSchema, json), check(seatIndexSchema, json)];
    if (!message.ok) return refuse({ code: 'malformed', problem: message.message });
    if (!sender.ok) return refuse({ code: 'malformed', problem: sender.message });
    return latest?.play(person.id, message.value, sender.value.seatIndex) ?? refuse({ code: 'no-match' });
  }

  private handleRoomMessage(page: Page, person: Person, message: RoomMessage): MessageResult {
    const { latest, inPlay, owed } = this.matches;
    switch (message.type) {
      case 'back':
        return latest?.takeBack(person.id) ?? refuse({ code: 'no-match' });
      case 'view':
        return latest?.setViewer(person.id, message.seats) ?? refuse({ code: 'no-match' });
      case 'attend':
        if (message.match === latest?.number) latest.attend(person.id);
        return OK;
      case 'saved':
        owed.settle(person.id, message.match);
        this.hooks.onChange();
        return OK;
      case 'clock':
        page.send({ ...message, now: this.deps.clock.now() });
        return OK;
      case 'displayed-moves':
      case 'displayed-round':
        return this.tellControllers(person, message);
      case 'emote':
        return this.emote(person, message.emote);
      case 'toss':
        return this.toss(person, message.junk);
      case 'cup-start':
      case 'cup-swap':
      case 'cup-skip':
      case 'cup-throw':
      case 'cup-end':
        return this.changeCup(person, message);
      case 'leave':
        return this.members.expel(person, { code: 'left' });
      case 'dismiss':
        return this.members.dismiss(person, findPerson(this.lobby, message.person));
      case 'answer-claim':
        return this.members.answerClaim(person, findPerson(this.lobby, message.person), message.allow);
      case 'start':
        return this.start(person);
    }
    const match = inPlay && { isPlaying: inPlay.seatsAt(person.id).length > 0 };
    const result = changeLobby(
      this.lobby,
      this.deps,
      { person, isHost: this.members.isHost(person), match },
      message,
    );
    this.publishRoom();
    if (this.lobby.cup) this.startCupGameIfDue();
    // Only a Ready starts a match this way, so that someone's leaving never does.
    else if (message.type === 'ready' && result.ok && isEveryoneReady(this.lobby, this.view()))
      this.matches.start();
    return result;
  }

  private changeCup(person: Person, message: CupMessage): MessageResult {
    if (this.matches.inPlay) return refuse({ code: 'match-in-play' });
    const result = changeCup(this.lobby, this.deps, { person, isHost: this.members.isHost(person) }, message);
    this.publishRoom();
    return result;
  }

  private startCupGameIfDue(): void {
    const { lobby, roster, deps, matches } = this;
    const hasRested = deps.clock.now() - matches.endedAt >= deps.limits.cupBreakMs;
    if (!matches.inPlay && !this.isPaused && hasRested && isCupReady(lobby, roster, deps)) matches.start();
  }

  private start(person: Person): MessageResult {
    if (this.matches.inPlay) return refuse({ code: 'match-in-play' });
    if (this.lobby.cup?.upcoming.length === 0) return refuse({ code: 'cup-in-play' });
    const afterMs = this.deps.limits.guestStartAfterMs;
    const hasWaited = this.deps.clock.now() - (person.readySince ?? Infinity) >= afterMs;
    if (!this.members.isHost(person) && !hasWaited) return refuse({ code: 'host-only-start', afterMs });
    this.matches.start();
    return OK;
  }

  /** A report from any page but the big screen's is ignored, as that may have changed while it travelled. */
  private tellControllers(sender: Person, message: Displayed): MessageResult {
    if (sender !== bigScreenOf(this.lobby)) return OK;
    this.roster.broadcast((id) => (findPerson(this.lobby, id)?.device === 'controller' ? message : null));
    return OK;
  }

  /** An emote or a toss that comes too soon after the person's last one is ignored. */
  private mayReact(person: Person): boolean {
    const now = this.deps.clock.now();
    if (now < (this.reactedAt.get(person) ?? -Infinity) + this.deps.limits.emoteIntervalMs) return false;
    this.reactedAt.set(person, now);
    return true;
  }

  private emote(person: Person, emote: Emote): MessageResult {
    if (this.mayReact(person)) this.roster.sendAll({ type: 'emote', person: person.id, emote });
    return OK;
  }

  private toss(person: Person, junk: Junk): MessageResult {
    if (this.matches.inPlay?.isStillPlaying(person.id)) return refuse({ code: 'still-playing' });
    const message = { type: 'toss', junk } as const;
    if (this.mayReact(person))
      this.roster.broadcast((id) => (findPerson(this.lobby, id)?.device === '3d' ? message : null));
    return OK;
  }

  /** Also frees the seats of people who have been away too long, and ends a room that is too old or abandoned. */
  private heartbeat(): void {
    const { clock, limits } = this.deps;
    const now = clock.now();
    this.cancelHeartbeat = clock.after(HEARTBEAT_MS, () => this.heartbeat());
    if (!this.isPaused) this.members.lapseAbsent(now);
    this.publishRoom();
    this.startCupGameIfDue();
    this.roster.sendAll({ type: 'pulse' });
    if (now - this.from.openedAt >= limits.maxRoomAgeMs) {
      this.hooks.onEnd({ code: 'too-old', maxAgeMs: limits.maxRoomAgeMs });
    } else if (
      !this.isPaused &&
      this.roster.connected().length === 0 &&
      now - this.members.lastDisconnectAt >= limits.emptyRoomMs
    ) {
      this.hooks.onEnd({ code: 'abandoned' });
    }
  }

  private view(): RoomView {
    const players = this.matches.inPlay?.players ?? null;
    return { code: this.from.code, players, ...describeRoom(this.lobby, this.roster, this.deps) };
  }

  /** Saves the room and sends it to everyone, if it has changed. */
  private publishRoom(): void {
    if (!this.matches.inPlay) seatCup(this.lobby, this.deps);
    const room = this.view();
    const described = JSON.stringify(room);
    if (described === this.lastView) return;
    this.lastView = described;
    this.hooks.onChange();
    this.roster.sendAll({ type: 'room', room });
  }
}
