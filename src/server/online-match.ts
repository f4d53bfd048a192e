/** One match in a room: whose seat is whose, and what each person is told of it. */

import { type Happening, syncFor, updateFor } from '../match/host';
import type { MatchRecord } from '../match/record';
import type { Seat } from '../match/rules';
import type { PlayMessage } from '../net/messages';
import { type PersonId, type Report, type SyncUpdate, toWire } from '../net/reports';
import type { Setting } from './deps';
import { createLiveMatch, type LiveMatch } from './live-match';

export interface SavedSitting {
  number: number;
  players: (PersonId | null)[];
  record: MatchRecord;
}

export interface SittingEvents {
  /** Sends each person in the room their own report, if they have one. */
  tellEach(reportFor: (id: PersonId) => Report | null): void;
  /** Called before anyone hears of the move. */
  onMove(): void;
  onEnd(): void;
}

export class Sitting {
  readonly number: number;
  readonly players: SavedSitting['players'];
  private readonly match: LiveMatch;
  private readonly events: SittingEvents;
  private readonly attending = new Set<PersonId>();

  constructor({ number, players, record }: SavedSitting, setting: Setting, events: SittingEvents) {
    this.number = number;
    this.players = players;
    this.events = events;
    this.match = createLiveMatch(record, setting, {
      onHappenings: (happenings, race) => this.publish(happenings, race),
      onStatus: (status) => events.tellEach(() => ({ type: 'table', status })),
    });
  }

  get over(): boolean {
    return this.match.host.outcome !== null;
  }

  get saved(): SavedSitting {
    return { number: this.number, players: this.players, record: this.match.host.record };
  }

  /** What a page needs to put the match on its table as it stands. */
  opening(id: PersonId): Report[] {
    const { kit, state, record } = this.match.host;
    const { game, seats, options } = record;
    return [
      {
        type: 'match',
        match: this.number,
        setup: { game, seats, options },
        seat: this.seatOf(id),
        moves: record.moves.length,
        sync: syncFor(kit, state, this.viewer(id)) as SyncUpdate,
        record: this.openRecord(),
      },
      { type: 'table', status: this.match.status() },
    ];
  }

  attend(id: PersonId): void {
    this.attending.add(id);
    this.match.attend(this.seatOf(id));
  }

  depart(id: PersonId, forGood: boolean): void {
    const seat = this.seatOf(id);
    this.attending.delete(id);
    if (this.attending.size === 0) this.match.freeze();
    if (seat !== null) this.match.depart(seat, forGood);
  }

  /** Gives the reason if the message is refused. */
  hear(id: PersonId, message: PlayMessage): string | undefined {
    const seat = this.seatOf(id);
    return seat === null ? 'You are watching this match, not playing in it.' : this.match.hear(seat, message);
  }

  close(): void {
    this.match.close();
  }

  private seatOf(id: PersonId): Seat | null {
    return this.players.includes(id) ? this.players.indexOf(id) : null;
  }

  private viewer(id: PersonId): Seat[] {
    const seat = this.seatOf(id);
    return seat === null ? [] : [seat];
  }

  private openRecord(): MatchRecord | null {
    const { kit, record } = this.match.host;
    return this.over && !kit.hasSecrets ? record : null;
  }

  private publish(happenings: Happening[], race: number): void {
    const { tellEach, onMove, onEnd } = this.events;
    const moved = happenings.some(({ type }) => type === 'move');
    const record = moved ? this.openRecord() : null;
    if (moved) onMove();
    if (record) tellEach(() => ({ type: 'record', record }));
    for (const happening of happenings) {
      tellEach((id) => {
        const update = updateFor(this.match.host.kit, happening, this.viewer(id));
        return update && { type: 'update', update: toWire(update), race };
      });
    }
    if (moved && this.over) onEnd();
  }
}
