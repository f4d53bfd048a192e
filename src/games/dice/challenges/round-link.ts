/**
 * A finished round as a link, for a friend to play. It holds the faces as well as the seed, as the physics may
 * change between releases.
 */

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { COLOUR_IDS, type ColourId } from '../../../match/colours';
import type { MatchSetup } from '../../../match/record';
import { freeColour, type SeatSetup, STAND_IN_NAMES } from '../../../match/seat';
import { isVisibleName } from '../../../match/visible-name';
import { fromBase64Url, toBase64Url } from '../../../storage/base64-url';
import { echoedPresses, echoName } from '../bots/echo';
import { STYLE } from '../options';
import type { FirstPress } from '../rules/types';
import { SPEED_ROUND, speedRound } from './speed-round';

export interface SharedRound {
  name: string;
  colour: ColourId;
  style: string;
  seed: number;
  /** For each volley, every seat's face. */
  faces: number[][];
  presses: FirstPress[];
}

const VERSION = '1';
const SEATS = 4;
/** Longer than any real link, and short enough that nothing in it can unpack to much. */
const MAX_LENGTH = 600;
/** In UTF-16 units, so that a name of long emoji can't make the link too long. */
const MAX_NAME_LENGTH = 32;

const schema = z.tuple([
  z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  z.enum(COLOUR_IDS),
  z.enum(STYLE.choices),
  z.int().check(z.gte(0), z.lte(2 ** 32)),
  z.string().check(z.regex(new RegExp(`^[1-6]{${SEATS * SPEED_ROUND.volleys}}$`))),
  z.string(),
]);

/** A checksum, as a chat app may cut a link or change a letter in it. */
function checksumOf(text: string): number {
  return [...strToU8(text)].reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 1);
}

/** The part of the address after the `#`. */
export function writeRoundLink({ name, colour, style, seed, faces, presses }: SharedRound): string {
  const shortName = name.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}/gu, '');
  const text = JSON.stringify([shortName, colour, style, seed, faces.flat().join(''), echoName(presses)]);
  return `round=${VERSION}-${checksumOf(text).toString(36)}-${toBase64Url(deflateSync(strToU8(text)))}`;
}

function unpack(packed: string, checksum: string): unknown {
  try {
    const text = strFromU8(inflateSync(fromBase64Url(packed)));
    return checksumOf(text).toString(36) === checksum ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

export function readRoundLink(link: string): SharedRound | 'damaged' | 'newer' {
  // Punctuation that a sentence put after the link is not part of it.
  const [, version, checksum, packed] = /^round=(\d+)-(\w+)-([\w-]+)/.exec(link.slice(0, MAX_LENGTH)) ?? [];
  if (Number(version) > Number(VERSION)) return 'newer';
  const parsed = packed ? schema.safeParse(unpack(packed, checksum)).data : undefined;
  const presses = echoedPresses(parsed?.[5]);
  if (!parsed || presses?.length !== SPEED_ROUND.volleys) return 'damaged';
  const [name, colour, style, seed, digits] = parsed;
  const faces = presses.map((_, volley) =>
    [...digits.slice(SEATS * volley, SEATS * (volley + 1))].map(Number),
  );
  return { name: isVisibleName(name) ? name : STAND_IN_NAMES.friend, colour, style, seed, faces, presses };
}

/** The same throws, with the sender's echo in the last seat. */
export function roundAgainst(
  person: SeatSetup,
  { name, colour, style, seed, faces, presses }: SharedRound,
): MatchSetup {
  const setup = speedRound(person, style, { seed, faces });
  const others = setup.seats.slice(0, -1);
  const taken = others.map((seat) => seat.colour);
  const friend = {
    name,
    colour: taken.includes(colour) ? freeColour(taken) : colour,
    bot: echoName(presses),
  };
  return { ...setup, seats: [...others, friend] };
}
