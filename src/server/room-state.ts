/** A room's people, its lobby and its matches. It knows nothing of sockets. */
import { newRecord } from '../match/record';
import { PULSE_MS } from '../net/limits';
import type { Emote, Entry, Message } from '../net/messages';
import type { PersonId, Report, RoomView } from '../net/reports';
import type { Setting } from './deps';
import { admit, change, isSeated, type Lobby, type Person, remove, setupOf, unreadyAll } from './lobby';
import { type SavedSitting, Sitting } from './online-match';
import { drawToken, hashToken } from './tokens';

/** One page's connection. */
export interface Link {
  send(report: Report): void;
  /** Tells the page why, and hangs up. */
  close(why: string): void;
}

export interface SavedParty {
  code: string;
  openedAt: number;
  lobby: Lobby;
  sitting: SavedSitting | null;
}

export interface PartyEvents {
  /** There is something new to save. */
  onChange(): void;
  onEnd(why: string): void;
}

export class Party {
  private readonly links = new Map<PersonId, Link>();
  private readonly awaySince = new Map<PersonId, number>();
  private readonly emotedAt = new WeakMap<Person, number>();
  private readonly from: SavedParty;
  private readonly lobby: Lobby;
  private readonly setting: Setting;
  private readonly events: PartyEvents;
  private sitting: Sitting | null = null;
  private occupiedAt: number;
  private cancelPulse: () => void;
  private lastView = '';

  constructor(from: SavedParty, setting: Setting, events: PartyEvents) {
    this.from = from;
    this.lobby = from.lobby;
    this.setting = setting;
    this.events = events;
    this.occupiedAt = setting.clock.now();
    for (const { id } of this.lobby.people) this.awaySince.set(id, this.occupiedAt);
    if (from.sitting) this.seat(from.sitting);
    this.cancelPulse = setting.clock.after(PULSE_MS, () => this.pulse());
  }

  get saved(): SavedParty {
    return { ...this.from, sitting: this.sitting?.saved ?? null };
  }

  enter(link: Link, { name, token: offered, takeOver }: Entry): void {
    const { people } = this.lobby;
    const known = offered ? people.find(({ tokenHash }) => tokenHash === hashToken(offered)) : undefined;
    const returning = known && (takeOver || !this.links.has(known.id)) ? known : undefined;
    if (!returning && people.length >= this.setting.limits.peopleARoom) {
      link.close(`This room is full: it holds ${this.setting.limits.peopleARoom} people.`);
      return;
    }
    const token = returning && offered ? offered : drawToken(this.setting.random);
    const { id } = returning ?? admit(this.lobby, name, hashToken(token));
    this.unlink(id, 'You have opened this room in another tab, which now has your place.');
    this.links.set(id, link);
    this.awaySince.delete(id);
    link.send({ type: 'welcome', you: id, token, room: this.view() });
    for (const report of this.sitting?.opening(id) ?? []) link.send(report);
    this.announce();
  }

  drop(link: Link): void {
    const person = this.personAt(link);
    if (!person) return;
    this.unlink(person.id);
    this.announce();
  }

  hear(link: Link, message: Message): void {
    const person = this.personAt(link);
    const refusal = person && this.obey(person, message);
    if (refusal) link.send({ type: 'refused', message: refusal });
  }

  /** With a reason the pages are told not to come back. Without, they will look for the room again. */
  close(why?: string): void {
    const links = [...this.links.values()];
    this.cancelPulse();
    this.sitting?.close();
    this.links.clear();
    if (why) for (const link of links) link.close(why);
  }

  private get playing(): Sitting | null {
    return this.sitting?.over === false ? this.sitting : null;
  }

  /** Whoever came first, of those who have not been away for long. */
  private get host(): Person | undefined {
    const { clock, limits } = this.setting;
    const here = ({ id }: Person): boolean =>
      clock.now() - (this.awaySince.get(id) ?? Infinity) < limits.awayMs;
    return this.lobby.people.find(here) ?? this.lobby.people[0];
  }

  private get allReady(): boolean {
    const { people, host } = this.view();
    return people.every(
      ({ id, away, ready }) => ready || (id !== host && (away || !isSeated(this.lobby, id))),
    );
  }

  private personAt(link: Link): Person | undefined {
    return this.lobby.people.find(({ id }) => this.links.get(id) === link);
  }

  private obey(person: Person, message: Message): string | undefined {
    switch (message.type) {
      case 'throw':
      case 'shown':
      case 'press':
      case 'move':
      case 'back':
        return this.sitting ? this.sitting.hear(person.id, message) : 'No match has started.';
      case 'attend':
        return message.match === this.sitting?.number ? void this.sitting.attend(person.id) : undefined;
      case 'emote':
        return void this.emote(person, message.emote);
      case 'leave':
        return void this.expel(person, 'You have left the room.');
    }
    if (this.playing) return 'That must wait until the match is over.';
    if (message.type === 'start') return this.startFor(person);
    const isHost = person === this.host;
    if (message.type === 'dismiss') {
      const other = this.lobby.people.find(({ id }) => id === message.person);
      if (!isHost) return 'Only the host can remove someone.';
      return other && void this.expel(other, 'The host has removed you from the room.');
    }
    const refusal = change(this.lobby, person, message, { isHost, now: this.setting.clock.now() });
    this.announce();
    // Only then, so that nobody's leaving ever starts a match.
    if (message.type === 'ready' && !refusal && this.allReady) this.start();
    return refusal;
  }

  private emote(person: Person, emote: Emote): void {
    const now = this.setting.clock.now();
    if (now < (this.emotedAt.get(person) ?? -Infinity) + this.setting.limits.emoteEveryMs) return;
    this.emotedAt.set(person, now);
    this.tellEach(() => ({ type: 'emote', person: person.id, emote }));
  }

  private startFor(person: Person): string | undefined {
    const { clock, limits } = this.setting;
    if (person !== this.host && clock.now() - (person.readySince ?? Infinity) < limits.patienceMs) {
      return `Only the host can start, until you have been ready for ${limits.patienceMs / 1000} seconds.`;
    }
    this.start();
    return undefined;
  }

  private start(): void {
    const { lobby } = this;
    const players = lobby.chairs.map(({ person }) => person);
    const number = (this.sitting?.number ?? 0) + 1;
    const sitting = this.seat({ number, players, record: newRecord(setupOf(lobby)) });
    unreadyAll(lobby);
    this.announce();
    for (const [id, link] of this.links) for (const report of sitting.opening(id)) link.send(report);
  }

  private seat(saved: SavedSitting): Sitting {
    this.sitting?.close();
    this.sitting = new Sitting(saved, this.setting, {
      tellEach: (reportFor) => this.tellEach(reportFor),
      onMove: this.events.onChange,
      onEnd: () => this.announce(),
    });
    const gone = saved.players.filter((player) => !this.lobby.people.some(({ id }) => id === player));
    for (const id of gone) if (id !== null) this.sitting.depart(id, true);
    return this.sitting;
  }

  private unlink(id: PersonId, why?: string): void {
    const link = this.links.get(id);
    if (!link) return;
    this.links.delete(id);
    this.occupiedAt = this.setting.clock.now();
    this.awaySince.set(id, this.occupiedAt);
    if (why) link.close(why);
    this.sitting?.depart(id, false);
  }

  private forget(person: Person): void {
    remove(this.lobby, person);
    this.awaySince.delete(person.id);
    this.sitting?.depart(person.id, true);
  }

  private expel(person: Person, why: string): void {
    this.unlink(person.id, why);
    this.forget(person);
    if (this.lobby.people.length === 0) this.events.onEnd('Everyone has left.');
    else this.announce();
  }

  private pulse(): void {
    const { clock, limits } = this.setting;
    const now = clock.now();
    this.cancelPulse = clock.after(PULSE_MS, () => this.pulse());
    for (const person of this.lobby.people) {
      const lapsed = now - (this.awaySince.get(person.id) ?? now) >= limits.lobbyAwayMs;
      if (lapsed && !this.playing?.players.includes(person.id)) this.forget(person);
    }
    this.announce();
    this.tellEach(() => ({ type: 'pulse' }));
    if (now - this.from.openedAt >= limits.roomLifeMs) {
      this.events.onEnd(`This room has closed: a room lasts ${limits.roomLifeMs / 3_600_000} hours.`);
    } else if (this.links.size === 0 && now - this.occupiedAt >= limits.emptyRoomMs) {
      this.events.onEnd('Nobody came back.');
    }
  }

  private view(): RoomView {
    const { game, options, chairs } = this.lobby;
    const people = this.lobby.people.map(({ id, name, readySince }) => {
      return { id, name, ready: readySince !== null, away: !this.links.has(id) };
    });
    const players = this.playing?.players ?? null;
    return { code: this.from.code, host: this.host?.id ?? 0, game, options, chairs, people, players };
  }

  /** Tells everyone of any change to the room. */
  private announce(): void {
    const room = this.view();
    const described = JSON.stringify(room);
    if (described === this.lastView) return;
    this.lastView = described;
    this.events.onChange();
    this.tellEach(() => ({ type: 'room', room }));
  }

  private tellEach(reportFor: (id: PersonId) => Report | null): void {
    for (const [id, link] of this.links) {
      const report = reportFor(id);
      if (report) link.send(report);
    }
  }
}
