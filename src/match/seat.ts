/** The one schema of a seat. The record, the settings, the set-up and the lobby all use it. */

import * as z from 'zod/mini';
import { COLOUR_IDS, COLOURS, type ColourId } from './colours';
import { readDerivedName } from './derived-names';
import { ALL_FINISHES } from './finishes';
import { isObject } from './schema';
import { isVisibleName } from './visible-name';

export const MAX_SEATS = 6;
/** The head starts that the menus offer. */
export const HEAD_STARTS_MS = [0, 100, 200, 300, 500];
export const MAX_HEAD_START_MS = Math.max(...HEAD_STARTS_MS);
export const BOT_NAMES = ['Rusty', 'Scraps', 'Bolts', 'Sprocket', 'Gasket', 'Tinny'];

export const seatSchema = z.object({
  name: z.string(),
  colour: z.enum(COLOUR_IDS),
  /** What its dice are made of. `finishOf` gives the default. */
  finish: z.optional(z.enum(ALL_FINISHES)),
  /** Who sits here: the id of a profile, or an id that `identifySeats` gives. It never goes to a server. */
  player: z.optional(z.string()),
  /** The bot that plays the seat. Absent for a person. */
  bot: z.optional(z.string()),
  /** An aid: this seat's presses count as this much earlier. */
  headStartMs: z.optional(
    z.number().check(
      z.gte(0),
      z.overwrite((ms) => Math.min(ms, MAX_HEAD_START_MS)),
    ),
  ),
  /** An aid: either action key does whichever action is right. */
  oneKey: z.optional(z.boolean()),
});

export type SeatSetup = z.infer<typeof seatSchema>;

export function freeColour(taken: readonly (ColourId | undefined)[]): ColourId {
  return COLOUR_IDS.find((id) => !taken.includes(id)) ?? COLOUR_IDS[0];
}

export function newPerson(others: readonly SeatSetup[]): SeatSetup {
  const colour = freeColour(others.map((seat) => seat.colour));
  return { name: COLOURS[colour].name, colour };
}

export function newBot(others: readonly SeatSetup[]): SeatSetup & { bot: string } {
  const name = BOT_NAMES.find((candidate) => others.every((seat) => seat.name !== candidate)) ?? BOT_NAMES[0];
  return { ...newPerson(others), name, bot: 'normal' };
}

/** Whether the game chose this name, so that it may change when the seat's colour or player does. */
export function hasDefaultName({ name }: SeatSetup): boolean {
  return BOT_NAMES.includes(name) || COLOUR_IDS.some((id) => COLOURS[id].name === name);
}

/** Seats that have a description in place of a name. */
export const STAND_IN_NAMES = {
  ghost: /* i18n */ 'Ghost',
  raccoon: /* i18n */ 'The Raccoon',
  friend: /* i18n */ 'A friend',
};

/** Such a name is stored in English, and each device translates it. Someone who gives no name has their colour's. */
export function isStandInName(name: string): boolean {
  return Object.values(STAND_IN_NAMES).includes(name) || COLOUR_IDS.some((id) => COLOURS[id].name === name);
}

/** A typed name that reads as a stand-in gets an invisible mark, so that it stays as it was typed. */
export function typedName(text: string): string {
  // A derived name may itself start or end with a marked one, so this mark goes at both ends.
  if (readDerivedName(text.trim())) return `\u2060${text.trim()}\u2060`;
  return isStandInName(text.trim().replace(/ \d+$/, '')) ? `${text.trim()}\u2060` : text;
}

/** The fields that are valid and switched on. A bare string is read as a name. */
function usableFields(given: unknown): Partial<SeatSetup> {
  const fields = isObject(given) ? given : { name: given };
  const entries = Object.entries(seatSchema.shape).map(([key, schema]) => [
    key,
    z.safeParse(schema, fields[key]).data,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value || value === ''));
}

/** Reads seats from a file. No field affects the rules, so one that can't be used gets a default. */
export function readSeats(given: readonly unknown[], isBot: (name: string) => boolean): SeatSetup[] {
  const seats = given.map(usableFields);
  const colours: (ColourId | undefined)[] = [];
  // Stated colours are served first, and then names such as "Red". No two seats share a colour.
  for (const wishes of [seats.map(({ colour }) => colour), seats.map(({ name }) => name?.toLowerCase())]) {
    for (const [index, wish] of wishes.entries()) {
      colours[index] ??= COLOUR_IDS.find((id) => id === wish && !colours.includes(id));
    }
  }
  return seats.map((seat, index) => {
    colours[index] ??= freeColour(colours);
    const colour = colours[index];
    const name = seat.name && isVisibleName(seat.name) ? seat.name : COLOURS[colour].name;
    return { ...seat, name, colour, ...(seat.bot !== undefined && !isBot(seat.bot) && { bot: 'normal' }) };
  });
}
