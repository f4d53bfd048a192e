import type { SeatSetup } from '../match/seat';

export type PersonId = number;

/** A seat in the next match. Its bot plays it unless a person sits there. */
export interface LobbySeat extends Omit<SeatSetup, 'name' | 'bot'> {
  botName: string;
  bot: string;
  person: PersonId | null;
}

export function toLobbySeat({ name, ...rest }: SeatSetup & { bot: string }): LobbySeat {
  return { ...rest, botName: name, person: null };
}

/** The seat as a match has it: played by the named person, or else by its bot. */
export function toSeatSetup({ botName, bot, person: _, ...rest }: LobbySeat, personName?: string): SeatSetup {
  return personName === undefined ? { name: botName, ...rest, bot } : { name: personName, ...rest };
}

/** A person's id in a cup. */
export function entrantId(person: PersonId): string {
  return `person:${person}`;
}
