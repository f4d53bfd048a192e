/** A throw at the Free Roll table, and the link that shows it again. */
import { COLOUR_IDS, type ColourId } from '../../match/colours';
import { FINISHES, type Finish } from '../../match/finishes';
import { type Checked, quote } from '../../match/schema';
import { decodeClip, encodeClip, turnToFaces } from '../../physics/clip';
import { seededRandom } from '../../physics/random';
import { throwInSlices } from '../../physics/throw';
import type { ArenaId, Clip, Gesture } from '../../physics/types';

export const MOST_DICE: Record<ArenaId, number> = { tray: 12, alley: 120, dumpster: 120 };

export interface Handful {
  arena: ArenaId;
  dice: number;
  /** The dice take these in turn. */
  colours: ColourId[];
  finish: Finish;
}

export interface Recipe extends Handful {
  seed: number;
  gesture: Required<Gesture>;
}

export interface Toss extends Recipe {
  clip: Clip;
}

const LINK_VERSION = '1';
const GESTURE_PARTS = ['x', 'z', 'heading', 'strength', 'curve', 'loft'] as const;
/** Chat programs cut longer links, so a larger throw goes as its recipe and its faces. */
const MOST_CLIP_BYTES = 4500;
const LONGEST_LINK = 20_000;

/** Dice leave a hand fanned out a little, more so the more there are. */
function gesturesOf({ gesture, dice, seed }: Recipe): Gesture[] {
  const random = seededRandom(seed + 1);
  const scatter = (most: number): number => (random() * 2 - 1) * most * (1 - 1 / Math.sqrt(dice));
  return Array.from({ length: dice }, () => ({
    ...gesture,
    heading: gesture.heading + scatter(dice > MOST_DICE.tray ? 0.9 : 0.4),
    strength: gesture.strength + scatter(0.2),
  }));
}

export async function makeToss(recipe: Recipe, signal?: AbortSignal): Promise<Toss> {
  const clip = await throwInSlices({ ...recipe, gestures: gesturesOf(recipe) }, undefined, signal);
  return { ...recipe, clip };
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** The part of a link after the `#`. */
export function linkFor({ arena, dice, colours, finish, seed, gesture, clip }: Toss): string {
  const fields = new URLSearchParams({
    throw: LINK_VERSION,
    arena,
    dice: String(dice),
    colours: colours.join('.'),
    finish,
    seed: String(seed),
    hand: GESTURE_PARTS.map((part) => gesture[part]).join('_'),
    faces: clip.faces.join(''),
  });
  const bytes = dice <= MOST_DICE.tray ? encodeClip(clip) : undefined;
  if (bytes && bytes.length <= MOST_CLIP_BYTES) fields.set('clip', toBase64Url(bytes));
  return fields.toString();
}

/** The clip comes last, so it is what a cut link loses. The recipe then stands in. */
function clipIn(text: string | null, faces: number[]): Clip | undefined {
  try {
    const binary = atob((text ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    const clip = decodeClip(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    return clip.faces.join() === faces.join() ? clip : undefined;
  } catch {
    return undefined;
  }
}

function refused(why: string): Checked<never> {
  return { ok: false, message: `This link to a throw can't be read: ${why}.` };
}

export async function readLink(link: string): Promise<Checked<Toss>> {
  if (link.length > LONGEST_LINK) return refused(`it is longer than the limit of ${LONGEST_LINK} characters`);
  const fields = new URLSearchParams(link);
  const text = (name: string): string => fields.get(name) ?? '';
  if (text('throw') !== LINK_VERSION)
    return refused(`it is of version ${quote(text('throw'))}, which is newer or unknown`);

  const arena = (Object.keys(MOST_DICE) as ArenaId[]).find((id) => id === text('arena'));
  if (!arena) return refused(`there is no arena ${quote(text('arena'))}`);
  const dice = Number(text('dice'));
  if (!Number.isInteger(dice) || dice < 1 || dice > MOST_DICE[arena]) {
    return refused(`"dice" must be from 1 to ${MOST_DICE[arena]}`);
  }
  const parts = text('hand').split('_').map(Number);
  if (
    !/^\d{1,10}$/.test(text('seed')) ||
    parts.length !== GESTURE_PARTS.length ||
    !parts.every(Number.isFinite)
  ) {
    return refused('its seed or its gesture is missing or damaged');
  }
  if (!/^[1-6]+$/.test(text('faces')) || text('faces').length !== dice) {
    return refused(`it must list ${dice} faces from 1 to 6, so it may have been cut short`);
  }

  const faces = [...text('faces')].map(Number);
  const colours = text('colours')
    .split('.')
    .flatMap((name) => COLOUR_IDS.filter((id) => id === name));
  const [x, z, heading, strength, curve, loft] = parts;
  const recipe: Recipe = {
    arena,
    dice,
    colours: colours.length > 0 ? [...new Set(colours)] : ['white'],
    finish: FINISHES.find((id) => id === text('finish')) ?? FINISHES[0],
    seed: Number(text('seed')),
    gesture: { x, z, heading, strength, curve, loft },
  };
  const clip = clipIn(fields.get('clip'), faces) ?? turnToFaces((await makeToss(recipe)).clip, faces);
  return { ok: true, value: { ...recipe, clip } };
}
