/** A room's people, its lobby and its matches. It knows nothing of sockets. */
import { refuse } from '../match/rules';
import { check } from '../match/schema';
import {
  type Displayed,
  type Emote,
  hasRoomMessageType,
  type JoinRequest,
  type RoomMessage,
  roomMessageSchema,
  seatIndexSchema,
} from '../net/client-messages';
import { HEARTBEAT_MS } from '../net/limits';
import type { PersonId } from '../net/lobby-seat';
import type { RoomView } from '../net/server-messages';
import type { ServerDeps } from './deps';
import { findPerson, type Lobby, ownerOf, type Person } from './lobby';
import { changeLobby } from './lobby-messages';
import { admit, keepOut, lapse, movePlace, removePerson } from './membership';
import { type CloseReason, type MessageResult, OK } from './results';
import { RoomMatches, type SavedRoomState } from './room-matches';
import { bigScreenOf, describeRoom, hostOf, isEveryoneReady } from './room-view';
import { type Page, Roster } from './roster';
import { randomToken } from './tokens';

export type { SavedRoomState };

interface RoomHooks {
  /** There is something new to save. */
  onChange(): void;
  onEnd(reason: CloseReason): void;
}

export class RoomState {
  private readonly roster: Roster;
  private readonly emotedAt = new WeakMap<Person, number>();
  private readonly lobby: Lobby;
  private readonly matches: RoomMatches;
  private lastDisconnectAt: number;
  private cancelHeartbeat: () => void;
  private lastView = '';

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
    this.lastDisconnectAt = deps.clock.now();
    for (const person of this.lobby.people) this.roster.disconnect(ownerOf(person), this.lastDisconnectAt);
    const onTurnover = (): void => this.publishRoom();
    this.matches = new RoomMatches(from, this.roster, deps, { onChange: hooks.onChange, onTurnover });
    this.cancelHeartbeat = deps.clock.after(HEARTBEAT_MS, () => this.heartbeat());
  }

  get saved(): SavedRoomState {
    return this.matches.saved;
  }

  join(page: Page, request: JoinRequest): void {
    const { inPlay } = this.matches;
    const isConnected = (id: PersonId): boolean => this.roster.pageOf(id) !== null;
    const admitted =
      request.version < (inPlay?.saved.record.version ?? 0)
        ? refuse({ code: 'page-too-old' })
        : admit(this.lobby, this.deps, { request, isConnected, matchInPlay: inPlay !== null });
    if (!admitted.ok) {
      page.close(admitted);
      return;
    }
    this.disconnect(admitted.person.id, { code: 'replaced' });
    this.welcome(page, admitted.person.id, admitted.token);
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
    if (!hasRoomMessageType(json)) return this.play(person, json);
    const checked = check(roomMessageSchema, json);
    if (!checked.ok) return refuse({ code: 'malformed', problem: checked.message });
    return this.handleRoomMessage(page, person, checked.value);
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

  private personAt(page: Page): Person | undefined {
    return findPerson(this.lobby, this.roster.connected().find(([, each]) => each === page)?.[0]);
  }

  private isHost(person: Person): boolean {
    return person === hostOf(this.lobby, this.roster, this.deps);
  }

  private welcome(page: Page, id: PersonId, token: string): void {
    this.roster.connect(id, page);
    page.send({ type: 'welcome', you: id, token, room: this.view() });
    this.matches.sendTo(id);
    this.publishRoom();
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
    const { latest, inPlay, unsaved } = this.matches;
    switch (message.type) {
      case 'back':
        return latest?.takeBack(person.id) ?? refuse({ code: 'no-match' });
      case 'view':
        return latest?.setViewer(person.id, message.seats) ?? refuse({ code: 'no-match' });
      case 'attend':
        if (message.match === latest?.number) latest.attend(person.id);
        return OK;
      case 'saved':
        unsaved.settle(person.id, message.match);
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
      case 'leave':
        return this.expel(person, { code: 'left' });
      case 'dismiss':
        return this.dismiss(person, findPerson(this.lobby, message.person));
      case 'answer-claim':
        return this.answerClaim(person, findPerson(this.lobby, message.person), message.allow);
      case 'start':
        return this.start(person);
    }
    const match = inPlay && { isPlaying: inPlay.seatsAt(person.id).length > 0 };
    const result = changeLobby(
      this.lobby,
      this.deps,
      { person, isHost: this.isHost(person), match },
      message,
    );
    this.publishRoom();
    // Only a Ready starts a match this way, so that someone's leaving never does.
    if (message.type === 'ready' && result.ok && isEveryoneReady(this.lobby, this.view()))
      this.matches.start();
    return result;
  }

  private start(person: Person): MessageResult {
    if (this.matches.inPlay) return refuse({ code: 'match-in-play' });
    const afterMs = this.deps.limits.guestStartAfterMs;
    const hasWaited = this.deps.clock.now() - (person.readySince ?? Infinity) >= afterMs;
    if (!this.isHost(person) && !hasWaited) return refuse({ code: 'host-only-start', afterMs });
    this.matches.start();
    return OK;
  }

  /** A report from any page but the big screen's is ignored, as that may have changed while it travelled. */
  private tellControllers(sender: Person, message: Displayed): MessageResult {
    if (sender !== bigScreenOf(this.lobby)) return OK;
    this.roster.broadcast((id) => (findPerson(this.lobby, id)?.device === 'controller' ? message : null));
    return OK;
  }

  /** An emote that comes too soon after the person's last one is ignored. */
  private emote(person: Person, emote: Emote): MessageResult {
    const now = this.deps.clock.now();
    if (now < (this.emotedAt.get(person) ?? -Infinity) + this.deps.limits.emoteIntervalMs) return OK;
    this.emotedAt.set(person, now);
    this.roster.broadcast(() => ({ type: 'emote', person: person.id, emote }));
    return OK;
  }

  /** Anyone may remove someone from their own keyboard. */
  private dismiss(sender: Person, other?: Person): MessageResult {
    if (!this.isHost(sender) && other?.sharesWith !== sender.id) return refuse({ code: 'host-only-dismiss' });
    if (!other) return OK;
    if (other.sharesWith === undefined && other !== sender) keepOut(this.lobby, other);
    return this.expel(other, { code: 'dismissed' });
  }

  private answerClaim(sender: Person, claimant: Person | undefined, allow: boolean): MessageResult {
    if (!this.isHost(sender)) return refuse({ code: 'host-only-admit' });
    const place = findPerson(this.lobby, claimant?.claims);
    const page = claimant && this.roster.pageOf(claimant.id);
    if (claimant) claimant.claims = undefined;
    if (!allow || !claimant || !place || !page) {
      this.publishRoom();
      return allow ? refuse({ code: 'no-person' }) : OK;
    }
    const [token, formerOwner] = [randomToken(this.deps.random), ownerOf(place)];
    this.disconnect(place.id, { code: 'moved' });
    movePlace(this.lobby, claimant, place, token);
    this.roster.remove(claimant.id);
    this.matches.latest?.expect(place.id);
    this.welcome(page, place.id, token);
    this.afterSeatsChange(formerOwner === place.id ? null : formerOwner);
    return OK;
  }

  /** With a reason, the page is still connected, and is told why it must go. A shared page stays. */
  private disconnect(id: PersonId, reason?: CloseReason): void {
    const page = this.roster.pageOf(id);
    if (!page || this.roster.ownerOf(id) !== id) return;
    this.lastDisconnectAt = this.deps.clock.now();
    this.matches.latest?.depart(id);
    this.roster.disconnect(id, this.lastDisconnectAt);
    if (reason) page.close(reason);
    this.matches.latest?.refresh();
  }

  /** `keyboardOwner` is a person whose page has lost one of its seats. */
  private afterSeatsChange(keyboardOwner: PersonId | null): void {
    if (keyboardOwner !== null && this.matches.inPlay) this.matches.sendTo(keyboardOwner);
    this.matches.latest?.refresh();
  }

  private expel(person: Person, reason: CloseReason): MessageResult {
    this.disconnect(person.id, reason);
    removePerson(this.lobby, person);
    this.roster.remove(person.id);
    this.matches.unsaved.settle(person.id);
    this.afterSeatsChange(person.sharesWith ?? null);
    if (this.lobby.people.length === 0) this.hooks.onEnd({ code: 'everyone-left' });
    else this.publishRoom();
    return OK;
  }

  /** Also frees the seats of people who have been away too long, and ends a room that is too old or abandoned. */
  private heartbeat(): void {
    const { clock, limits } = this.deps;
    const now = clock.now();
    this.cancelHeartbeat = clock.after(HEARTBEAT_MS, () => this.heartbeat());
    for (const person of this.lobby.people.filter(({ sharesWith }) => sharesWith === undefined)) {
      const awayTooLong = this.roster.msAway(person.id, now) >= limits.keepPlaceMs;
      if (!awayTooLong || this.matches.inPlay?.seatsAt(person.id).length) continue;
      lapse(this.lobby, person);
      this.roster.remove(person.id);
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
    const players = this.matches.inPlay?.players ?? null;
    return { code: this.from.code, players, ...describeRoom(this.lobby, this.roster, this.deps) };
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
