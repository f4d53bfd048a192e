import type { PersonId } from '../../net/lobby-seat';
import type { CloseReason } from '../../net/reasons';
import type { ServerMessage } from '../../net/server-messages';

/** The server's end of one page's connection. */
export interface Page {
  send(message: ServerMessage): void;
  /** Tells the page why, and disconnects it. */
  close(reason: CloseReason): void;
}

type Whereabouts =
  /** `showing` is the number of the match that the page has on screen. */
  { page: Page; showing: number | null } | { page: null; since: number };

/** The room's one record of who is present. The lobby and the match both read it, and keep no copy. */
export class Roster {
  /** Only people with a page of their own. */
  private readonly people = new Map<PersonId, Whereabouts>();

  /** `ownerOf` gives the person on whose page someone plays, or undefined for someone who has left. */
  constructor(readonly ownerOf: (id: PersonId) => PersonId | undefined) {}

  connect(id: PersonId, page: Page): void {
    this.people.set(id, { page, showing: null });
  }

  show(id: PersonId, match: number): void {
    const page = this.pageOf(id);
    if (page) this.people.set(id, { page, showing: match });
  }

  /** The person keeps their place in the room. */
  disconnect(id: PersonId, now: number): void {
    this.people.set(id, { page: null, since: now });
  }

  remove(id: PersonId): void {
    this.people.delete(id);
  }

  has(id: PersonId): boolean {
    return this.find(id) !== undefined;
  }

  pageOf(id: PersonId): Page | null {
    return this.find(id)?.page ?? null;
  }

  personAt(page: Page): PersonId | undefined {
    for (const [id, person] of this.people) if (person.page === page) return id;
    return undefined;
  }

  /** How long the person has been disconnected: 0 if they are connected. */
  msAway(id: PersonId, now: number): number {
    const person = this.find(id);
    return person?.page === null ? now - person.since : 0;
  }

  isShowing(id: PersonId, match: number): boolean {
    const person = this.find(id);
    return person !== undefined && person.page !== null && person.showing === match;
  }

  connected(): [PersonId, Page][] {
    const pages: [PersonId, Page][] = [];
    for (const [id, { page }] of this.people) if (page) pages.push([id, page]);
    return pages;
  }

  sendAll(message: ServerMessage): void {
    this.broadcast(() => message);
  }

  /** Sends each connected person the message made for them, if there is one. */
  broadcast(messageFor: (id: PersonId) => ServerMessage | null): void {
    for (const [id, { page }] of this.people) {
      const message = page && messageFor(id);
      if (message) page.send(message);
    }
  }

  private find(id: PersonId): Whereabouts | undefined {
    const owner = this.ownerOf(id);
    return owner === undefined ? undefined : this.people.get(owner);
  }
}
