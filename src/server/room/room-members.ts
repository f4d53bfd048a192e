/** Connects pages to the people of a room, and disconnects them, keeping the match in step. */
import { reasonOf, refuse } from '../../match/rules';
import type { JoinRequest } from '../../net/client-messages';
import type { PersonId } from '../../net/lobby-seat';
import type { CloseReason } from '../../net/reasons';
import type { RoomView } from '../../net/server-messages';
import type { ServerDeps } from '../deps';
import { findPerson, type Lobby, ownerOf, type Person, peopleAt } from './lobby';
import { admit, keepOut, lapse, leaveScreenBehind, movePlace, removePerson } from './membership';
import { type MessageResult, OK } from './results';
import type { RoomMatches } from './room-matches';
import { bigScreenOf, hostOf } from './room-view';
import type { Page, Roster } from './roster';
import { randomToken } from './tokens';

interface MembersHooks {
  view(): RoomView;
  /** The room's view may have changed. */
  onChange(): void;
  onEmpty(): void;
}

export class RoomMembers {
  lastDisconnectAt: number;

  constructor(
    private readonly lobby: Lobby,
    private readonly roster: Roster,
    private readonly matches: RoomMatches,
    private readonly deps: ServerDeps,
    private readonly hooks: MembersHooks,
  ) {
    this.lastDisconnectAt = deps.clock.now();
    for (const person of lobby.people) roster.disconnect(ownerOf(person), this.lastDisconnectAt);
  }

  at(page: Page): Person | undefined {
    return findPerson(this.lobby, this.roster.personAt(page));
  }

  isHost(person: Person): boolean {
    return person === hostOf(this.lobby, this.roster, this.deps);
  }

  join(page: Page, request: JoinRequest): void {
    const { inPlay } = this.matches;
    const isConnected = (id: PersonId): boolean => this.roster.pageOf(id) !== null;
    const admitted = admit(this.lobby, this.deps, { request, isConnected, matchInPlay: inPlay !== null });
    if (!admitted.ok) {
      page.close(reasonOf<CloseReason>(admitted));
      return;
    }
    this.disconnect(admitted.person.id, { code: 'replaced' });
    this.welcome(page, admitted.person.id, admitted.token);
  }

  /** With a reason, the page is still connected, and is told why it must go. A shared page stays. */
  disconnect(id: PersonId, reason?: CloseReason): void {
    const page = this.roster.pageOf(id);
    if (!page || this.roster.ownerOf(id) !== id) return;
    this.lastDisconnectAt = this.deps.clock.now();
    this.matches.latest?.depart(id);
    this.roster.disconnect(id, this.lastDisconnectAt);
    if (reason) page.close(reason);
    this.matches.latest?.refresh();
  }

  expel(person: Person, reason: CloseReason): MessageResult {
    this.disconnect(person.id, reason);
    removePerson(this.lobby, person);
    this.roster.remove(person.id);
    this.matches.owed.settle(person.id);
    this.afterSeatsChange(person.sharesWith);
    if (this.lobby.people.length === 0) this.hooks.onEmpty();
    else this.hooks.onChange();
    return OK;
  }

  /** Anyone may remove someone from their own keyboard. */
  dismiss(sender: Person, other?: Person): MessageResult {
    if (!this.isHost(sender) && other?.sharesWith !== sender.id) return refuse({ code: 'host-only-dismiss' });
    if (!other) return OK;
    if (other.sharesWith === undefined && other !== sender) keepOut(this.lobby, other);
    return this.expel(other, { code: 'dismissed' });
  }

  answerClaim(sender: Person, claimant: Person | undefined, allow: boolean): MessageResult {
    if (!this.isHost(sender)) return refuse({ code: 'host-only-admit' });
    const place = findPerson(this.lobby, claimant?.claims);
    const page = claimant && this.roster.pageOf(claimant.id);
    if (claimant) claimant.claims = undefined;
    if (allow && claimant && place && page) this.move(place, claimant, page);
    else if (allow) return refuse({ code: 'no-person' });
    this.hooks.onChange();
    return OK;
  }

  /** Frees the seats of people who have been away too long, unless they are in the match. */
  lapseAbsent(now: number): void {
    for (const person of this.lobby.people.filter(({ sharesWith }) => sharesWith === undefined)) {
      const awayTooLong = this.roster.msAway(person.id, now) >= this.deps.limits.keepPlaceMs;
      if (!awayTooLong || this.matches.inPlay?.seatsAt(person.id).length) continue;
      lapse(this.lobby, person);
      this.roster.remove(person.id);
    }
  }

  private welcome(page: Page, id: PersonId, token: string): void {
    this.roster.connect(id, page);
    page.send({ type: 'welcome', you: id, token, room: this.hooks.view() });
    this.matches.sendTo(id);
    this.hooks.onChange();
  }

  /** The old page stays in the room if others need it: as their keyboard, or as the big screen of a phone. */
  private move(place: Person, claimant: Person, page: Page): void {
    const { lobby, roster, matches } = this;
    const { sharesWith } = place;
    const isScreen = place === bigScreenOf(lobby) && claimant.device === 'controller';
    const oldPage = (isScreen || peopleAt(lobby, place.id).length > 1) && roster.pageOf(place.id);
    const [token, screenToken] = [randomToken(this.deps.random), randomToken(this.deps.random)];
    this.disconnect(place.id, oldPage ? undefined : { code: 'moved' });
    const screen = oldPage && leaveScreenBehind(lobby, place, screenToken);
    movePlace(lobby, claimant, place, token);
    roster.remove(claimant.id);
    matches.latest?.expect(place.id);
    if (screen) this.welcome(oldPage, screen.id, screenToken);
    this.welcome(page, place.id, token);
    this.afterSeatsChange(sharesWith);
  }

  /** `keyboardOwner` is a person whose page has lost one of its seats. */
  private afterSeatsChange(keyboardOwner?: PersonId): void {
    if (keyboardOwner !== undefined && this.matches.inPlay) this.matches.sendTo(keyboardOwner);
    this.matches.latest?.refresh();
  }
}
